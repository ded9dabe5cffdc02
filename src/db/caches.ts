import type { Listing } from '#domain/listings/listing.ts';
import { hasPublicPage } from '#domain/listings/listing-status.ts';
import { dispatchOf } from '#domain/sync/actions.ts';
import { deviceError } from '#domain/sync/sync-error.ts';
import { DAY_MS } from '#domain/timing.ts';
import type { DeviceDatabase } from './database.ts';
import { isErrorNamed, transact } from './transactions.ts';
import { dropVoices, MAX_VOICES_KEPT } from './voices.ts';

export const MAX_SEEN_LISTINGS = 1000;
export const MAX_KEPT_ANSWERS = 100;
const MAX_MESSAGES_HELD = 100_000;
export const MESSAGES_KEPT_PER_THREAD = 100;
const RECENTLY_VIEWED_SHOWN = 24;

/** Inside a transaction. An ad that has lost its public page is forgotten. */
export async function keepListings(db: DeviceDatabase, listings: Listing[], viewed = false) {
  const seenAt = Date.now();
  const held = await db.seenListings.bulkGet(listings.map(({ id }) => id));
  const rows = listings.map((listing, index) => {
    const viewedAt = viewed ? seenAt : held[index]?.viewedAt;
    return { id: listing.id, listing, seenAt, viewedAt };
  });
  await db.seenListings.bulkPut(rows.filter(({ listing }) => hasPublicPage(listing.status)));
  const gone = listings.filter(({ status }) => !hasPublicPage(status));
  await db.seenListings.bulkDelete(gone.map(({ id }) => id));
  const excess = (await db.seenListings.count()) - MAX_SEEN_LISTINGS;
  if (excess > 0) await db.seenListings.orderBy('seenAt').limit(excess).delete();
}

/** Inside a transaction. */
export async function keepAnswer(db: DeviceDatabase, userId: string, path: string, body: unknown) {
  await db.answers.put({ userId, path, body, seenAt: Date.now() });
  const excess = (await db.answers.count()) - MAX_KEPT_ANSWERS;
  if (excess > 0) await db.answers.orderBy('seenAt').limit(excess).delete();
}

/** The ads whose pages were opened on this device, latest first. Visitors have them too. */
export function recentlyViewed({ db }: { db: DeviceDatabase }): Promise<Listing[]> {
  return transact(db, 'r', async () => {
    const latest = db.seenListings.orderBy('viewedAt').reverse().limit(RECENTLY_VIEWED_SHOWN);
    return (await latest.toArray()).map(({ listing }) => listing);
  });
}

/** Drops photos that no entry or draft needs. A new one may be in a form that is not saved yet. */
function dropUnusedPhotos(db: DeviceDatabase, { evenRecent = false } = {}): Promise<void> {
  return transact(db, 'rw', async () => {
    const needed = new Set([
      ...(await db.outbox.toArray()).flatMap((entry) => dispatchOf(entry).photos ?? []),
      ...(await db.drafts.toArray()).flatMap(({ photos }) => photos),
    ]);
    // Read one by one, since each row holds its photo's bytes.
    const unused = db.photos.filter(
      ({ id, uploaded, addedAt }) =>
        !needed.has(id) && ((evenRecent && uploaded) || Date.now() - addedAt > DAY_MS),
    );
    await db.photos.bulkDelete(await unused.primaryKeys());
  });
}

/** Keeps each thread's newest messages. Older ones are fetched again when they are scrolled to. */
function trimHistory(db: DeviceDatabase): Promise<void> {
  return transact(db, 'rw', async () => {
    for (const { id, lastSeq } of await db.conversation.toArray()) {
      const oldestKept = lastSeq - MESSAGES_KEPT_PER_THREAD + 1;
      if (oldestKept <= 1) continue;
      await db.message.where('[conversationId+seq]').between([id, 0], [id, oldestKept]).delete();
    }
  });
}

/** Bounds what has no bound of its own. Run when the app starts. */
export async function tidy(db: DeviceDatabase): Promise<void> {
  await dropUnusedPhotos(db);
  await transact(db, 'rw', () => dropVoices(db, { keep: MAX_VOICES_KEPT }));
  if ((await transact(db, 'r', () => db.message.count())) > MAX_MESSAGES_HELD)
    await trimHistory(db);
}

/** Frees what can be fetched again. The outbox, the drafts and their photos stay. */
export async function evictCaches(db: DeviceDatabase): Promise<void> {
  await transact(db, 'rw', () => Promise.all([db.seenListings.clear(), db.answers.clear()]));
  await dropUnusedPhotos(db, { evenRecent: true });
  await transact(db, 'rw', () => dropVoices(db, { keep: 0 }));
  await trimHistory(db);
}

/** Runs a write, and once more after `evict` if storage is full. */
export async function withRoom<T>(evict: () => Promise<void>, write: () => Promise<T>): Promise<T> {
  const isFull = (error: unknown) => isErrorNamed(error, ['QuotaExceededError']);
  try {
    return await write();
  } catch (error) {
    if (!isFull(error)) throw error;
  }
  try {
    await evict();
    return await write();
  } catch (error) {
    throw isFull(error) ? deviceError('storage_full', error) : error;
  }
}
