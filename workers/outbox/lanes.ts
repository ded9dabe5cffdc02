import { newId } from '#domain/ids.ts';
import type { BulkResult } from '#domain/listings/bulk-change.ts';
import { type Footprint, footprintOf, orderMatters } from '#domain/sync/order.ts';
import { entriesOf, isSilent, isUnsent } from '#src/db/outbox.ts';
import { messagesOf } from '#src/db/queries/thread.ts';
import type { Delivery, Failed, OutboxEntry } from '#src/db/rows.ts';
import { type Replica, writeAs } from '#src/db/transactions.ts';
import { rebaseEditsAfter } from '#src/db/unsent-ads.ts';

async function messageFootprint({ db }: Replica, entry: OutboxEntry<'sendMessage'>) {
  const held = await db.conversation.get(entry.payload.conversationId);
  const peerId = (held?.peer ?? entry.about?.seller)?.id;
  return footprintOf(entry, { peerId, onServer: held !== undefined });
}

/**
 * The entries that may be sent now: each is the first unsent one of its lane, and depends on no
 * earlier unsent entry of another lane. Those tried least come first.
 */
async function heads(replica: Replica): Promise<OutboxEntry[]> {
  const due: OutboxEntry[] = [];
  const lanes = new Set<string>();
  const heldLanes = new Set<string>();
  const earlier: Footprint[] = [];
  for (const entry of await entriesOf(replica)) {
    const { type, lane, delivery } = entry;
    // What follows a refused ad would only be refused too, so it waits for the ad to be put right.
    // That may take for ever, so nothing in another lane waits with it.
    if (type === 'createListing' && delivery.state === 'failed') heldLanes.add(lane);
    if (!isUnsent(entry) || heldLanes.has(lane)) continue;
    const own =
      entry.type === 'sendMessage' ? await messageFootprint(replica, entry) : footprintOf(entry);
    if (!lanes.has(lane) && !earlier.some((other) => orderMatters(other, own))) due.push(entry);
    lanes.add(lane);
    earlier.push(own);
  }
  return due.sort((a, b) => a.attempts - b.attempts);
}

/**
 * Marks as sending, and gives, up to `most` entries that are next in their lanes. One marked so
 * already is given again, since its sender may be dead: the server ignores the repeat.
 */
export async function takeDue(
  replica: Replica,
  most: number,
  mayGo: (entry: OutboxEntry) => boolean,
): Promise<OutboxEntry[]> {
  const taken = await writeAs(replica, async () => {
    const due = (await heads(replica)).filter(mayGo).slice(0, most);
    for (const entry of due) {
      entry.delivery = { state: 'sending' };
      entry.attempts++;
    }
    if (due.length > 0) await replica.db.outbox.bulkPut(due);
    return due;
  });
  return taken ?? [];
}

/** Records how an attempt ended, unless another sender has seen the entry arrive. */
export function settle(replica: Replica, id: string, delivery: Delivery): Promise<void> {
  const { outbox } = replica.db;
  return writeAs(replica, async () => {
    const entry = await outbox.get({ id });
    if (!entry || entry.delivery.state === 'acknowledged') return;
    if (delivery.state === 'failed') await fail(replica, entry, delivery);
    else await outbox.put({ ...entry, delivery });
  });
}

/**
 * The ads that the server skipped become a failed entry, with each one's reason under its id. That
 * entry has a new client id, so that a retry is not taken for a repeat.
 */
export function settleInPart(replica: Replica, id: string, skipped: BulkResult['skipped']) {
  const { outbox } = replica.db;
  return writeAs(replica, async () => {
    const entry = await outbox.get({ id });
    if (entry?.type !== 'changeListings' || entry.delivery.state === 'acknowledged') return;
    const fields = Object.fromEntries(skipped.map((ad) => [ad.id, ad.message]));
    const message = [...new Set(Object.values(fields))].join(' ');
    const { order, payload, ...rest } = entry;
    await outbox.put({
      ...entry,
      payload: { ...payload, ids: payload.ids.filter((ad) => !(ad in fields)) },
      delivery: { state: 'acknowledged' },
    });
    const refused = { ...rest, payload: { ...payload, ids: Object.keys(fields) } };
    const reason = { code: 'ads_skipped', status: 409, message, fields };
    await outbox.add({
      ...refused,
      id: newId(),
      attempts: 0,
      delivery: { state: 'failed', reason },
    });
  });
}

async function fail(replica: Replica, entry: OutboxEntry, delivery: Failed): Promise<void> {
  const { outbox } = replica.db;
  if (isSilent(entry)) return outbox.delete(entry.order);
  if (entry.type === 'sendMessage') {
    const newest = await messagesOf(replica, entry.payload.conversationId).last();
    await outbox.put({ ...entry, delivery: { ...delivery, afterSeq: newest?.seq ?? 0 } });
    return;
  }
  await outbox.put({ ...entry, delivery });
  await rebaseEditsAfter(replica, entry);
}

/** Entries that a dead sender left as sending are waiting again. */
export function releaseSending(replica: Replica): Promise<void> {
  return writeAs(replica, async () => {
    const stranded = (await entriesOf(replica)).filter(
      ({ delivery }) => delivery.state === 'sending',
    );
    await replica.db.outbox.bulkPut(
      stranded.map((entry) => ({ ...entry, delivery: { state: 'waiting' } as const })),
    );
  });
}
