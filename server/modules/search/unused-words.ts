import { findsAny, scopeOf } from './matches.ts';
import type { SearchIndex } from './search-index.ts';
import { TermSets } from './segments/term-sets.ts';

/** Few, since searches on this thread wait meanwhile. */
const WORDS_PER_STEP = 50;

/** Of the next rare words after this one, those that no ad in the index holds. */
export async function unusedWords(index: SearchIndex, after: string) {
  const rows = await index.db
    .selectFrom('search_words')
    .select('word')
    .where('word', '>', after)
    .orderBy('word')
    .limit(WORDS_PER_STEP)
    .execute();
  const words = rows.map(({ word }) => word);
  const sets = await TermSets.read(index, words);
  return { unused: words.filter((word) => !findsAny(sets, scopeOf(word))), last: words.at(-1) };
}
