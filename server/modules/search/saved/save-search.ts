import { newId } from '#domain/ids.ts';
import { MAX_SAVED_SEARCHES } from '#domain/limits.ts';
import { searchParamsOf, searchQueryOf } from '#domain/listings/search-query.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { anchorSearch, currentPlanner } from './anchors.ts';
import { type SavedSearchRow, savedSearchesOf } from './saved-search-rows.ts';

/** Saving the same search again answers the one that is there. */
export async function saveSearch(
  write: Write,
  userId: string,
  { id = newId(), query: typed }: { id?: string; query: string },
): Promise<SavedSearchRow> {
  await write.lock(`saved-searches-of:${userId}`);
  const query = searchParamsOf(searchQueryOf(new URLSearchParams(typed))).toString();
  const saved = await savedSearchesOf(write.db, userId).execute();
  const same = saved.find((row) => row.id === id || row.query === query);
  if (same) {
    // The device drops the copy that it made under its own id.
    write.changed(userId, 'savedSearch', id);
    return same;
  }
  if (saved.length >= MAX_SAVED_SEARCHES) {
    throw new Refusal(409, 'too_many_saved_searches', { values: { most: MAX_SAVED_SEARCHES } });
  }

  const row = await write.db
    .insertInto('saved_searches')
    .values({ id, user_id: userId, query, created_at: write.now })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new Refusal(409, 'id_taken');
  await anchorSearch(write.db, row, await currentPlanner(write.db));
  write.changed(userId, 'savedSearch', id);
  return row;
}

export async function deleteSavedSearch(write: Write, userId: string, id: string): Promise<void> {
  await write.db
    .deleteFrom('saved_searches')
    .where('id', '=', id)
    .where('user_id', '=', userId)
    .execute();
  write.changed(userId, 'savedSearch', id);
}
