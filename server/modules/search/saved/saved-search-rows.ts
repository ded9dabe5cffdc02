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
  }
}

export function savedSearchOf({ id, query, created_at }: SavedSearchRow): SavedSearch {
  return { id, query, createdAt: created_at };
}

export function savedSearchesOf(db: Db, userId: string) {
  return db.selectFrom('saved_searches').selectAll().where('user_id', '=', userId);
}
