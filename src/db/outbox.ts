import Dexie from 'dexie';
import { newId } from '#domain/ids.ts';
import { ADS_PER_BULK_CALL } from '#domain/listings/bulk-change.ts';
import type { Listing } from '#domain/listings/listing.ts';
import { slicesOf } from '#domain/slices.ts';
import { type Action, type ActionType, dispatchOf } from '#domain/sync/actions.ts';
import { deviceError } from '#domain/sync/sync-error.ts';
import type { Delivery, OutboxEntry } from './rows.ts';
import { type Replica, writeAs } from './transactions.ts';
import { afterOwnEdits, callOffPost, foldIntoPost, rebaseEditsAfter } from './unsent-ads.ts';

const WAITING: Delivery = { state: 'waiting' };

export function ofType<T extends ActionType>(...types: T[]) {
  return (entry: OutboxEntry): entry is OutboxEntry & OutboxEntry<T> =>
    types.some((type) => type === entry.type);
}

export const isReceipt = ofType('markRead', 'markDelivered');

/** An entry that the user did not write is never listed, and never shown as failed. */
export function isSilent(entry: OutboxEntry): boolean {
  return Boolean(entry.callsOff) || isReceipt(entry);
}

export function isUnsent({ delivery }: OutboxEntry): boolean {
  return delivery.state === 'waiting' || delivery.state === 'sending';
}

/** Inside a transaction: the user's entries, oldest first. */
export function entriesOf({ db, userId }: Replica): Promise<OutboxEntry[]> {
  return db.outbox.where({ userId }).toArray();
}

/** As `entriesOf`. A live query that reads through this sleeps while other types come and go. */
export async function entriesOfType<T extends ActionType>({ db, userId }: Replica, ...types: T[]) {
  const found = await Dexie.Promise.all(
    types.map((type) => db.outbox.where('[userId+type]').equals([userId, type]).toArray()),
  );
  return found
    .flat()
    .filter(ofType(...types))
    .sort((a, b) => a.order - b.order);
}

/** Inside a transaction: stores an action, and gives the id of the entry that carries it. */
export async function addEntry(replica: Replica, action: Action, id = newId()): Promise<string> {
  const { db, userId } = replica;
  const { lane } = dispatchOf(action);
  const inLane = (entry: OutboxEntry) => entry.lane === lane;

  if (action.type === 'markRead' || action.type === 'markDelivered') {
    const marks = (await entriesOfType(replica, 'markRead', 'markDelivered')).filter(inLane);
    const covering = marks.find((mark) => covers(mark, action));
    if (covering) return covering.id;
    const covered = marks.filter((mark) => covers(action, mark));
    await db.outbox.bulkDelete(covered.map(({ order }) => order));
  }
  if (action.type === 'changeListings' && action.payload.ids.length > ADS_PER_BULK_CALL) {
    for (const [index, ids] of slicesOf(action.payload.ids, ADS_PER_BULK_CALL).entries()) {
      const payload = { ...action.payload, ids };
      await addEntry(replica, { ...action, payload }, index === 0 ? id : newId());
    }
    return id;
  }
  const twin = await twinOf(replica, action);
  if (twin) return twin.id;
  if (action.type === 'editListing') {
    const folded = await foldIntoPost(replica, action);
    if (folded) return folded;
  }
  const deletes = action.type === 'setListingStatus' && action.payload.status === 'deleted';
  if (deletes && (await callOffPost(replica, action))) return id;

  const stored = action.type === 'editListing' ? await afterOwnEdits(replica, action) : action;
  const about = action.type === 'sendMessage' ? await subjectOf(replica, action) : undefined;
  const createdAt = new Date().toISOString();
  const entry = { id, userId, lane, createdAt, about, delivery: WAITING, attempts: 0 };
  await db.outbox.add({ ...stored, ...entry });
  return id;
}

type Receipt = Action<'markRead' | 'markDelivered'>;

/** What is read is delivered too. */
function covers(mark: Receipt, other: Receipt): boolean {
  const saysAsMuch = mark.type === 'markRead' || other.type === 'markDelivered';
  return saysAsMuch && mark.payload.upTo >= other.payload.upTo;
}

/**
 * A button stays on screen for a moment after it is pressed, so the same action twice in a row is
 * one action. A typed text is the exception: people do write 'ok' twice.
 */
async function twinOf(replica: Replica, { type, payload }: Action) {
  if (type === 'sendMessage' && !payload.detail) return undefined;
  const last = (await entriesOf(replica)).findLast((entry) => !isSilent(entry));
  const isSame = last?.type === type && JSON.stringify(last.payload) === JSON.stringify(payload);
  return isSame && last.delivery.state !== 'failed' ? last : undefined;
}

async function subjectOf(
  { db }: Replica,
  { payload }: Action<'sendMessage'>,
): Promise<Listing | undefined> {
  if (await db.conversation.get(payload.conversationId)) return undefined;
  const { listingId } = payload;
  return ((await db.seenListings.get(listingId)) ?? (await db.favourite.get(listingId)))?.listing;
}

function changeEntry(replica: Replica, id: string, change: (entry: OutboxEntry) => Promise<void>) {
  return writeAs(replica, async () => {
    const entry = await replica.db.outbox.get({ id });
    if (entry?.userId === replica.userId) await change(entry);
  });
}

/** A failed entry goes to the back of its lane, except a new ad, which its lane waits for. */
async function requeue({ db }: Replica, { order, ...entry }: OutboxEntry): Promise<void> {
  const keepsItsPlace = entry.delivery.state !== 'failed' || entry.type === 'createListing';
  await db.outbox.delete(order);
  await db.outbox.add({ ...entry, ...(keepsItsPlace && { order }), delivery: WAITING });
}

export function retryEntry(replica: Replica, id: string): Promise<void> {
  return changeEntry(replica, id, async (entry) => {
    if (entry.delivery.state !== 'failed') return;
    // The server may have dropped files that no ad or message came to use.
    const { photos = [], voiceId } = dispatchOf(entry);
    await replica.db.photos.where('id').anyOf(photos).modify({ uploaded: false });
    if (voiceId) await replica.db.voices.update([replica.userId, voiceId], { uploaded: false });
    await requeue(replica, { ...entry, retries: (entry.retries ?? 0) + 1 });
  });
}

/** The new content gets a new client id: under the old one, the server would take it for a repeat. */
export async function replaceEntry(replica: Replica, id: string, action: Action): Promise<void> {
  let replaced = false;
  await changeEntry(replica, id, async (entry) => {
    if (!isOnDevice(entry)) return;
    const { lane } = dispatchOf(action);
    await requeue(replica, { ...entry, ...action, lane, id: newId(), attempts: 0 });
    replaced = true;
  });
  if (!replaced) throw deviceError('already_sending');
}

export function discardEntry(replica: Replica, id: string): Promise<void> {
  return changeEntry(replica, id, async (entry) => {
    if (!isOnDevice(entry)) throw deviceError('already_sending');
    const lane = (await entriesOf(replica)).filter((other) => other.lane === entry.lane);
    const dropped = entry.type === 'createListing' ? lane : [entry];
    await replica.db.outbox.bulkDelete(dropped.map(({ order }) => order));
    if (entry.delivery.state !== 'failed') await rebaseEditsAfter(replica, entry);
  });
}

function isOnDevice({ delivery }: OutboxEntry): boolean {
  return delivery.state === 'waiting' || delivery.state === 'failed';
}
