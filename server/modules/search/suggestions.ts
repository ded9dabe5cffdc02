import type { Language } from '#domain/locales.ts';
import { completeQuery, type Suggestion } from '#domain/search/complete-query.ts';
import { planSearch } from '#domain/search/plan-search.ts';
import { findsAny } from './matches.ts';
import type { SearchIndex } from './search-index.ts';
import { TermSets } from './segments/term-sets.ts';
import { vocabularyFor } from './vocabulary.ts';

const MOST_SUGGESTIONS = 8;

/** Only what would find an ad is offered, and its category only where the ad is in it. */
export async function suggestQueries(
  index: SearchIndex,
  text: string,
  language: Language,
): Promise<Suggestion[]> {
  const vocabulary = await vocabularyFor(index.db, text);
  const suggestions: Suggestion[] = [];
  for (const { text: q, category } of completeQuery(text, vocabulary, language)) {
    const anywhere = planSearch({ q }, vocabulary);
    const inCategory = planSearch({ q, category }, vocabulary);
    const sets = await TermSets.read(index, [inCategory.match]);
    if (findsAny(sets, inCategory)) suggestions.push({ text: q, category });
    else if (findsAny(sets, anywhere)) suggestions.push({ text: q });
    if (suggestions.length === MOST_SUGGESTIONS) break;
  }
  return suggestions;
}
