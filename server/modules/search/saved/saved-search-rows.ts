import type { SavedSearch } from '#domain/listings/saved-search.ts';
import type { Db } from '#server/platform/database/store.ts';

export interface SavedSearchRow {
  id: string;
  user_id: string;
  query: string;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    saved_searches: SavedSearchRow;
    search_anchors: { saved_search_id: string; term: string; version: number };
    /** `former_price` is set when the ad waits here because its price dropped. */
    listings_to_announce: { listing_id: string; former_price: number | null };
    /** `price` is the ad's when the user was told of it. */
    announced_listings: { user_id: string; listing_id: string; price: number | null };
  }
}

export function savedSearchOf({ id, query, created_at }: SavedSearchRow): SavedSearch {
  return { id, query, createdAt: created_at };
}

export function savedSearchesOf(db: Db, userId: string) {
  return db.selectFrom('saved_searches').selectAll().where('user_id', '=', userId);
}
