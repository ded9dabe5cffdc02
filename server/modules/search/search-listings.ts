import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { facetSearchesOf, facetsOf } from '#domain/search/facets.ts';
import { highlightRanges } from '#domain/search/highlight.ts';
import { planSearch } from '#domain/search/plan-search.ts';
import { type Cursor, writeCursor } from './cursor.ts';
import { FEATURED, featuredHits } from './featured-hits.ts';
import { helpWith } from './help.ts';
import { listingsOfHits } from './hit-listings.ts';
import { fingerprint } from './index-version.ts';
import { takeCensus } from './matches.ts';
import { orderedHits } from './ordered-hits.ts';
import type { SearchIndex } from './search-index.ts';
import { TermSets } from './segments/term-sets.ts';
import { showcaseHits, WITH_PHOTO } from './showcase-hits.ts';
import { talliesOf } from './tallies.ts';
import { vocabularyFor } from './vocabulary.ts';

export async function searchListings(
  index: SearchIndex,
  query: SearchQuery,
  { limit, after, isShowcase }: { limit: number; after: Cursor | undefined; isShowcase?: boolean },
): Promise<SearchResults> {
  const vocabulary = await vocabularyFor(index.db, query.q);
  const { market, synonyms } = vocabulary;
  const plan = planSearch(query, vocabulary);
  const wider = facetSearchesOf(market, query).map(({ filter, query }) => ({
    filter,
    plan: planSearch(query, vocabulary),
  }));
  const hasPaidPlaces = !after && !isShowcase && !query.seller;
  const expressions = [
    plan.match,
    ...(hasPaidPlaces ? [FEATURED] : []),
    ...(isShowcase ? [WITH_PHOTO] : []),
    ...(plan.sort === 'relevance' ? plan.ranks : []),
    ...wider.map((widening) => widening.plan.match),
  ];
  const sets = await TermSets.read(index, expressions);

  const census = takeCensus(sets, plan);
  const { total } = census;
  const apart = wider.map(
    ({ filter, plan }) =>
      [filter, talliesOf(sets, plan, takeCensus(sets, plan), `${filter}=`)] as const,
  );
  const facets = facetsOf(market, query, talliesOf(sets, plan, census), new Map(apart));
  const hits =
    total > 0 && !isShowcase
      ? orderedHits({ market, sets, plan, census, after, count: limit + 1 })
      : [];
  const last = hits.length > limit ? hits[limit - 1] : undefined;
  const data = await listingsOfHits(
    index.db,
    isShowcase ? showcaseHits(sets, plan, limit) : hits.slice(0, limit),
  );
  const highlights =
    query.q && Object.fromEntries(data.map((ad) => [ad.id, highlightRanges(ad.title, plan)]));

  return {
    data,
    featured: await listingsOfHits(index.db, hasPaidPlaces ? featuredHits(sets, plan) : []),
    nextCursor: last ? writeCursor(last) : null,
    total,
    totalCapped: census.capped,
    facets,
    ...(plan.place && { place: plan.place }),
    ...(plan.readings.length > 0 && { readings: plan.readings }),
    ...(synonyms.length > 0 && { synonymsVersion: fingerprint(synonyms) }),
    ...(highlights && { highlights }),
    ...(total === 0 && { help: await helpWith(index, query, vocabulary) }),
  };
}
