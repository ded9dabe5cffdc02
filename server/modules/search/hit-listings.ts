import type { Listing } from '#domain/listings/listing.ts';
import { isSearchable, listingsOf } from '#server/modules/listings/listing-rows.ts';
import type { Db } from '#server/platform/database/store.ts';

/** In the order of the hits, without any ad that was withdrawn since the index was read. */
export async function listingsOfHits(db: Db, hits: { key: number }[]): Promise<Listing[]> {
  if (hits.length === 0) return [];
  const keys = hits.map((hit) => hit.key);
  const rows = await db
    .selectFrom('search_entries')
    .innerJoin('listings', 'listings.id', 'listing_id')
    .selectAll('listings')
    .select('key')
    .where('key', 'in', keys)
    .execute();
  const ordered = rows
    .filter(isSearchable)
    .sort((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
  return listingsOf(db, ordered);
}
