import type { Listing } from '#domain/listings/listing.ts';
import type { Db } from '../database/store.ts';
import { isSearchable, listingsOf } from '../listings/listing-rows.ts';
import type { Hit } from './matches.ts';

/** In the order of the hits, without any ad that was withdrawn since the index was read. */
export async function listingsOfHits(db: Db, hits: Hit[]): Promise<Listing[]> {
  if (hits.length === 0) return [];
  const ids = hits.map((hit) => hit.listing_id);
  const rows = await db.selectFrom('listings').selectAll().where('id', 'in', ids).execute();
  const ordered = rows.filter(isSearchable).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return ordered.length > 0 ? listingsOf(db, ordered) : [];
}
