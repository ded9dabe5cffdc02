import type { MissedSearch } from '#domain/figures/figures.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { onSearchThread } from '#server/modules/search/thread/search-pool.ts';
import type { Context } from '#server/platform/context.ts';

const MOST_TRIED = 200;
const MOST_LISTED = 30;

/** Search also proposes to leave a word out, which makes no synonym. */
function respelling(words: string, proposed = ''): string | null {
  const typed = foldedWords(words);
  return foldedWords(proposed).some((word) => !typed.includes(word)) ? proposed : null;
}

/** Each is searched again, so that one which a synonym or a new ad has answered leaves the list. */
export async function missedSearches(context: Context): Promise<MissedSearch[]> {
  const rows = await context.db
    .selectFrom('missed_searches')
    .select(['digest as id', 'words', 'count'])
    .where('words', 'is not', null)
    .$narrowType<{ words: string }>()
    .orderBy('count', 'desc')
    .orderBy('words')
    .limit(MOST_TRIED)
    .execute();
  const listed: MissedSearch[] = [];
  for (const row of rows) {
    const page = { limit: 1, after: undefined };
    const { total, help } = await onSearchThread(context, 'searchListings', { q: row.words }, page);
    if (total === 0) listed.push({ ...row, suggestion: respelling(row.words, help?.spelling) });
    if (listed.length === MOST_LISTED) break;
  }
  return listed;
}
