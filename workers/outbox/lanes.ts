import { entriesOf, isReceipt, isUnsent } from '#src/db/outbox.ts';
import type { Delivery, OutboxEntry } from '#src/db/rows.ts';
import { type Replica, writeAs } from '#src/db/transactions.ts';

/** The first unsent entry of each lane that may move. Those tried least come first. */
async function heads(replica: Replica): Promise<OutboxEntry[]> {
  const first = new Map<string, OutboxEntry>();
  const entries = await entriesOf(replica);
  for (const entry of entries) {
    // What follows a refused ad would only be refused too, so it waits for the ad to be put right.
    const holdsLane = entry.type === 'createListing' && entry.delivery.state === 'failed';
    if (!first.has(entry.lane) && (isUnsent(entry) || holdsLane)) first.set(entry.lane, entry);
  }
  const starting = new Set(
    entries.flatMap((entry) =>
      entry.type === 'sendMessage' && isUnsent(entry) ? entry.payload.conversationId : [],
    ),
  );
  const due: OutboxEntry[] = [];
  for (const entry of [...first.values()].filter(isUnsent)) {
    const marked = entry.type === 'setImportant' || entry.type === 'setArchived';
    const id = marked && starting.has(entry.payload.conversationId) && entry.payload.conversationId;
    // A conversation can be marked only once its first message has made it.
    if (!id || (await replica.db.conversation.get(id))) due.push(entry);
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
    if (delivery.state === 'failed' && isReceipt(entry)) await outbox.delete(entry.order);
    else await outbox.put({ ...entry, delivery });
  });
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
