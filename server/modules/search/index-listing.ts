import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { bumpedAt, isSearchable, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { INDEX_VERSION } from './index-version.ts';
import { indexed } from './indexed.ts';
import { searchableOfRow } from './searchable.ts';
import { appendToLog, logRemoval } from './segments/log.ts';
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

/** Gives these ads consecutive keys, and says which of them got theirs. */
function takeKeys({ db }: Write, first: number, rows: ListingRow[]) {
  return db
    .insertInto('search_entries')
    .values(rows.map(({ id }, at) => ({ key: first + at, listing_id: id, version: INDEX_VERSION })))
    .onConflict((conflict) => conflict.column('key').doNothing())
    .returning(['key', 'listing_id'])
    .execute();
}

/** The ads must rank at the same time, as those that one transaction makes do. */
async function addEntries(write: Write, rows: ListingRow[], keptKey?: number): Promise<void> {
  const keys = new Map<string, number>();
  let first = keptKey;
  // On PostgreSQL another transaction may take the same keys first.
  for (let rest = rows; rest[0]; rest = rest.filter(({ id }) => !keys.has(id))) {
    first ??= await freeKey(write.db, Date.parse(rankedAt(rest[0])));
    for (const { key, listing_id } of await takeKeys(write, first, rest)) keys.set(listing_id, key);
    first = undefined;
  }
  const market = await currentMarket(write.db);
  const entries = rows.map((row) => ({ key: Number(keys.get(row.id)), ...indexed(market, row) }));
  await appendToLog(write, entries);
  await addRareWords(write, [...new Set(entries.flatMap(({ rareWords }) => rareWords))]);
}

export async function indexNewListings(write: Write, rows: ListingRow[]): Promise<void> {
  const searchable = rows.filter(isSearchable);
  if (searchable.length > 0) await addEntries(write, searchable);
}

/** Writes an ad's entry anew. It keeps its key, and so its place in any list being paged. */
export async function reindexListing(write: Write, row: ListingRow): Promise<void> {
  await addEntries(write, [row], await removeEntry(write, row.id));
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
  if (key !== undefined && !keepsKey) await logRemoval(write, key);
  if (isSearchable(after)) await addEntries(write, [after], keepsKey ? key : undefined);
}
