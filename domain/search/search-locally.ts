import type { Listing } from '#domain/listings/listing.ts';
import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import type { Market } from '#domain/market/market.ts';
import { holds } from './expression.ts';
import { facetLinesOf, facetSearchesOf, facetsOf, type Tallies } from './facets.ts';
import { highlightRanges } from './highlight.ts';
import { type ListingTerms, listingTerms, searchableOf } from './listing-terms.ts';
import { distanceToCity, matchesPlan, planSearch, type SearchPlan } from './plan-search.ts';
import { rewordings } from './rewordings.ts';
import type { Vocabulary } from './vocabulary.ts';
import { wideningsOf } from './widenings.ts';

type Candidate = ListingTerms & { listing: Listing };

/** Lower comes first; ads without a price come last either way. */
function sortValue(
  market: Market,
  { sort, ranks, centre }: SearchPlan,
  { listing, terms }: Candidate,
): number {
  if (sort === 'relevance') return ranks.findIndex((rank) => holds(rank, terms));
  if (sort === 'distance' && centre) return distanceToCity(market, centre, listing.city);
  if (sort === 'newest') return 0;
  if (listing.price === null) return Number.MAX_SAFE_INTEGER;
  return sort === 'price_asc' ? listing.price : -listing.price;
}

const publishedTime = ({ listing }: Candidate) =>
  Date.parse(listing.bumpedAt ?? listing.publishedAt ?? listing.createdAt);

function talliesOf(market: Market, found: Candidate[]): Tallies {
  const lines = new Map<string, number>();
  for (const line of found.flatMap((ad) =>
    facetLinesOf(market, searchableOf(ad.listing), ad.attributes),
  )) {
    lines.set(line, (lines.get(line) ?? 0) + 1);
  }
  return { lines, capped: false };
}

/** Reads the ads once, for any number of searches. */
export function localSearch(
  market: Market,
  listings: readonly Listing[],
  synonyms: Vocabulary['synonyms'] = [],
) {
  const candidates = listings
    .filter((listing) => listing.status === 'approved')
    .map((listing) => ({ listing, ...listingTerms(market, searchableOf(listing)) }));
  const rareWords = new Set(candidates.flatMap((candidate) => [...candidate.rareWords]));

  const run = (asked: SearchQuery) => {
    const plan = planSearch(asked, { market, rareWords, synonyms });
    return { plan, found: candidates.filter((ad) => matchesPlan(plan, ad, ad.listing.price)) };
  };

  return (query: SearchQuery): SearchResults => {
    const { plan, found } = run(query);
    const apart = facetSearchesOf(market, query).map(
      ({ filter, query }) => [filter, talliesOf(market, run(query).found)] as const,
    );
    const data = found
      .map((ad) => ({ ad, value: sortValue(market, plan, ad) }))
      .sort((a, b) => a.value - b.value || publishedTime(b.ad) - publishedTime(a.ad))
      .map(({ ad }) => ad.listing);
    const help = () => {
      const drop = wideningsOf(market, query)
        .map(({ filter, query }) => ({ filter, total: run(query).found.length }))
        .filter(({ total }) => total > 0);
      const spelling = rewordings(query.q ?? '', rareWords).find(
        (q) => run({ ...query, q }).found.length > 0,
      );
      return { ...(spelling && { spelling }), drop };
    };
    return {
      data,
      nextCursor: null,
      total: data.length,
      totalCapped: false,
      facets: facetsOf(market, query, talliesOf(market, found), new Map(apart)),
      ...(plan.place && { place: plan.place }),
      ...(plan.readings.length > 0 && { readings: plan.readings }),
      ...(query.q && {
        highlights: Object.fromEntries(data.map((ad) => [ad.id, highlightRanges(ad.title, plan)])),
      }),
      ...(data.length === 0 && { help: help() }),
    };
  };
}

/** The server's search over the ads that a device holds: every match, on one page. */
export function searchLocally(
  market: Market,
  listings: readonly Listing[],
  query: SearchQuery,
  synonyms?: Vocabulary['synonyms'],
): SearchResults {
  return localSearch(market, listings, synonyms)(query);
}
