import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { bumpedAt, isSearchable, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { INDEX_VERSION } from './index-version.ts';
import { indexed } from './indexed.ts';
import { searchableOfRow } from './searchable.ts';
import { appendToLog } from './segments/log.ts';
import { addRareWords } from './vocabulary.ts';

export const KEYS_PER_MILLISECOND = 1024;

const rankedAt = (row: ListingRow) => bumpedAt(row) ?? row.published_at ?? row.created_at;

/** The first unused key at or after a time. */
async function freeKey(db: Db, time: number): Promise<number> {
  const [first, next] = [time * KEYS_PER_MILLISECOND, (time + 1) * KEYS_PER_MILLISECOND];
  const last = await db
    .selectFrom('search_entries')
    .select('key')
    .where('key', '>=', first)
    .where('key', '<', next)
    .orderBy('key', 'desc')
    .limit(1)
    .executeTakeFirst();
  const key = last ? last.key + 1 : first;
  return key < next ? key : freeKey(db, time + 1);
}

async function removeEntry({ db }: Write, listingId: string): Promise<number | undefined> {
  const entry = db.deleteFrom('search_entries').where('listing_id', '=', listingId);
  return (await entry.returning('key').executeTakeFirst())?.key;
}

async function takeKey({ db }: Write, key: number, listingId: string): Promise<boolean> {
  const added = await db
    .insertInto('search_entries')
    .values({ key, listing_id: listingId, version: INDEX_VERSION })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(added.numInsertedOrUpdatedRows);
}

async function addEntry(write: Write, row: ListingRow, keptKey?: number): Promise<void> {
  const { entry, rareWords } = indexed(await currentMarket(write.db), row);
  const nextKey = () => freeKey(write.db, Date.parse(rankedAt(row)));

  let key = keptKey ?? (await nextKey());
  // On PostgreSQL another transaction may take the same key first.
  while (!(await takeKey(write, key, row.id))) key = await nextKey();
  await appendToLog(write, key, entry);
  await addRareWords(write, rareWords);
}

/** Writes an ad's entry anew. It keeps its key, and so its place in any list being paged. */
export async function reindexListing(write: Write, row: ListingRow): Promise<void> {
  await addEntry(write, row, await removeEntry(write, row.id));
}

const indexedPart = (row: ListingRow | undefined) =>
  row && isSearchable(row)
    ? JSON.stringify([searchableOfRow(row), rankedAt(row), row.featured_until ?? null])
    : undefined;

function changesTheIndex({ before, after }: ListingChange): boolean {
  return indexedPart(before) !== indexedPart(after);
}

/** Runs in the listing's own transaction, so every process finds an ad as soon as it exists. */
export async function followListingChange(write: Write, change: ListingChange): Promise<void> {
  if (!changesTheIndex(change)) return;
  const { before, after } = change;
  const key = before && (await removeEntry(write, after.id));
  const keepsKey = isSearchable(after) && before && rankedAt(before) === rankedAt(after);
  if (key !== undefined && !keepsKey) await appendToLog(write, key, null);
  if (isSearchable(after)) await addEntry(write, after, keepsKey ? key : undefined);
}
