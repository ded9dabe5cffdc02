import type { Facets, SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import {
  type FacetValues,
  facetsOf,
  wideningsOf,
  withAlternatives,
} from '#domain/search/facets.ts';
import { highlightRanges } from '#domain/search/highlight.ts';
import { planSearch } from '#domain/search/plan-search.ts';
import type { Vocabulary } from '#domain/search/plan-text.ts';
import type { Context } from '../context.ts';
import type { PageRequest } from '../database/paging.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { type FullText, fullTextOf } from './full-text.ts';
import { helpWith } from './help.ts';
import { listingsOfHits } from './hit-listings.ts';
import { takeCensus } from './matches.ts';
import { orderedHits } from './ordered-hits.ts';
import { vocabularyFor } from './vocabulary.ts';

const MOST_WIDENED_FACETS = 4;

function groupHolding(filter: string): keyof FacetValues | undefined {
  if (filter === 'city') return 'place';
  if (filter === 'price' || filter === 'attr.deal') return 'general';
  return filter.startsWith('attr.') ? 'details' : undefined;
}

/** The facets of the chosen city, price and options, each counted without its own filter. */
function widerFacets(fullText: FullText, query: SearchQuery, vocabulary: Vocabulary) {
  const counting = wideningsOf(query)
    .flatMap((widening) => {
      const group = groupHolding(widening.filter);
      return group ? { ...widening, group } : [];
    })
    .slice(0, MOST_WIDENED_FACETS)
    .map(async ({ filter, group, query: wider }): Promise<[string, Facets]> => {
      const { tallies } = await takeCensus(fullText, planSearch(wider, vocabulary), [group]);
      return [filter, facetsOf(tallies, query.category)];
    });
  return Promise.all(counting);
}

export async function searchListings(
  context: Context,
  query: SearchQuery,
  { limit, cursor }: PageRequest,
): Promise<SearchResults> {
  const after = cursor ? readCursor(cursor) : undefined;
  const fullText = fullTextOf(context);
  const vocabulary = await vocabularyFor(context, query.q);
  const plan = planSearch(query, vocabulary);

  const groups: (keyof FacetValues)[] = ['general', 'place'];
  if (query.category) groups.push('details');
  const [census, wider] = await Promise.all([
    takeCensus(fullText, plan, groups),
    widerFacets(fullText, query, vocabulary),
  ]);
  const hits =
    census.total > 0 ? await orderedHits({ fullText, plan, census, after, count: limit + 1 }) : [];
  const last = hits.length > limit ? hits[limit - 1] : undefined;
  const data = await listingsOfHits(context.db, hits.slice(0, limit));

  return {
    data,
    nextCursor: last ? writeCursor(last.cursor) : null,
    total: census.total,
    totalCapped: census.capped,
    facets: wider.reduce(
      (facets, [filter, alternatives]) => withAlternatives(facets, filter, alternatives),
      facetsOf(census.tallies, query.category),
    ),
    ...(plan.place && { place: plan.place }),
    ...(query.q && {
      highlights: Object.fromEntries(data.map((ad) => [ad.id, highlightRanges(ad.title, plan)])),
    }),
    ...(census.total === 0 && { help: await helpWith(fullText, query, vocabulary) }),
  };
}
