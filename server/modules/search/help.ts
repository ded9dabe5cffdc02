import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { planSearch } from '#domain/search/plan-search.ts';
import { rewordings } from '#domain/search/rewordings.ts';
import type { Vocabulary } from '#domain/search/vocabulary.ts';
import { wideningsOf } from '#domain/search/widenings.ts';
import { findsAny, takeCensus } from './matches.ts';
import type { SearchIndex } from './search-index.ts';
import { TermSets } from './segments/term-sets.ts';

const MOST_FILTERS_TRIED = 8;

/** For a search that found nothing: other words, and the filters to drop, that do find ads. */
export async function helpWith(
  index: SearchIndex,
  query: SearchQuery,
  vocabulary: Vocabulary,
): Promise<NonNullable<SearchResults['help']>> {
  const wider = wideningsOf(vocabulary.market, query)
    .slice(0, MOST_FILTERS_TRIED)
    .map(({ filter, query }) => ({ filter, plan: planSearch(query, vocabulary) }));
  const sets = await TermSets.read(
    index,
    wider.map(({ plan }) => plan.match),
  );
  const drop = wider
    .map(({ filter, plan }) => {
      const { total, capped } = takeCensus(sets, plan);
      return { filter, total, ...(capped && { capped }) };
    })
    .filter(({ total }) => total > 0);
  for (const q of rewordings(query.q ?? '', vocabulary.rareWords)) {
    const plan = planSearch({ ...query, q }, vocabulary);
    if (findsAny(await TermSets.read(index, [plan.match]), plan)) return { spelling: q, drop };
  }
  return { drop };
}
