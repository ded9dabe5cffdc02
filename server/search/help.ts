import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { wideningsOf } from '#domain/search/facets.ts';
import { planSearch } from '#domain/search/plan-search.ts';
import type { Vocabulary } from '#domain/search/plan-text.ts';
import { rewordings } from '#domain/search/rewordings.ts';
import type { FullText } from './full-text.ts';
import { findsAny, takeCensus } from './matches.ts';

const MOST_FILTERS_TRIED = 8;

/** For a search that found nothing: other words, and the filters to drop, that do find ads. */
export async function helpWith(
  fullText: FullText,
  query: SearchQuery,
  vocabulary: Vocabulary,
): Promise<NonNullable<SearchResults['help']>> {
  const drop = [];
  for (const { filter, query: wider } of wideningsOf(query).slice(0, MOST_FILTERS_TRIED)) {
    const { total } = await takeCensus(fullText, planSearch(wider, vocabulary), []);
    if (total > 0) drop.push({ filter, total });
  }
  for (const q of rewordings(query.q ?? '', vocabulary.rareWords)) {
    if (await findsAny(fullText, planSearch({ ...query, q }, vocabulary))) {
      return { spelling: q, drop };
    }
  }
  return { drop };
}
