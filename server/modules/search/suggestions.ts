import type { Language } from '#domain/locales.ts';
import { completeQuery, type Suggestion } from '#domain/search/complete-query.ts';
import { planText } from '#domain/search/plan-text.ts';
import { findsAny, scopeOf } from './matches.ts';
import type { SearchIndex } from './search-index.ts';
import { TermSets } from './segments/term-sets.ts';
import { vocabularyFor } from './vocabulary.ts';

const MOST_SUGGESTIONS = 8;
const MOST_TRIED = 40;

/** Only what would find an ad is offered. */
export async function suggestQueries(
  index: SearchIndex,
  text: string,
  language: Language,
): Promise<Suggestion[]> {
  const vocabulary = { ...(await vocabularyFor(index.db, text)), complete: false };
  const suggestions: Suggestion[] = [];
  for (const suggestion of completeQuery(text, vocabulary.rareWords, language).slice(
    0,
    MOST_TRIED,
  )) {
    const { match } = planText(suggestion.text, vocabulary);
    if (findsAny(await TermSets.read(index, [match]), scopeOf(match))) suggestions.push(suggestion);
    if (suggestions.length === MOST_SUGGESTIONS) break;
  }
  return suggestions;
}
