import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { facetsOf, wideningsOf, withAlternatives } from '#domain/search/facets.ts';
import { highlightRanges } from '#domain/search/highlight.ts';
import { planSearch } from '#domain/search/plan-search.ts';
import { type Cursor, writeCursor } from './cursor.ts';
import { helpWith } from './help.ts';
import { listingsOfHits } from './hit-listings.ts';
import { takeCensus } from './matches.ts';
import { orderedHits } from './ordered-hits.ts';
import type { SearchIndex } from './search-index.ts';
import { TermSets } from './segments/term-sets.ts';
import { talliesOf } from './tallies.ts';
import { vocabularyFor } from './vocabulary.ts';

const MOST_WIDENED_FACETS = 4;

const hasFacet = (filter: string) => /^(city$|price$|attr\.)/.test(filter);

export async function searchListings(
  index: SearchIndex,
  query: SearchQuery,
  { limit, after }: { limit: number; after: Cursor | undefined },
): Promise<SearchResults> {
  const vocabulary = await vocabularyFor(index.db, query.q);
  const plan = planSearch(query, vocabulary);
  // The facets of the chosen city, price and options are each counted without their own filter.
  const wider = wideningsOf(query)
    .filter(({ filter }) => hasFacet(filter))
    .slice(0, MOST_WIDENED_FACETS)
    .map(({ filter, query }) => ({ filter, plan: planSearch(query, vocabulary) }));
  const expressions = [
    plan.match,
    ...(plan.sort === 'relevance' ? plan.ranks : []),
    ...wider.map((widening) => widening.plan.match),
  ];
  const sets = await TermSets.read(index, expressions);

  const census = takeCensus(sets, plan);
  const { total } = census;
  let facets = facetsOf(talliesOf(sets, plan, census), query.category);
  for (const { filter, plan } of wider) {
    const widened = takeCensus(sets, plan);
    const tallies = talliesOf(sets, plan, widened, `${filter}=`);
    facets = withAlternatives(facets, filter, facetsOf(tallies, query.category));
  }
  const hits = total > 0 ? orderedHits({ sets, plan, census, after, count: limit + 1 }) : [];
  const last = hits.length > limit ? hits[limit - 1] : undefined;
  const data = await listingsOfHits(index.db, hits.slice(0, limit));
  const highlights =
    query.q && Object.fromEntries(data.map((ad) => [ad.id, highlightRanges(ad.title, plan)]));

  return {
    data,
    nextCursor: last ? writeCursor(last) : null,
    total,
    totalCapped: census.capped,
    facets,
    ...(plan.place && { place: plan.place }),
    ...(highlights && { highlights }),
    ...(total === 0 && { help: await helpWith(index, query, vocabulary) }),
  };
}
