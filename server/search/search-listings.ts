import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { facetsOf, wideningsOf, withAlternatives } from '#domain/search/facets.ts';
import { highlightRanges } from '#domain/search/highlight.ts';
import { planSearch } from '#domain/search/plan-search.ts';
import type { Context } from '../context.ts';
import type { PageRequest } from '../database/paging.ts';
import { giveWay } from '../priority/give-way.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { helpWith } from './help.ts';
import { listingsOfHits } from './hit-listings.ts';
import { takeCensus } from './matches.ts';
import { orderedHits } from './ordered-hits.ts';
import { TermSets } from './segments/term-sets.ts';
import { talliesOf } from './tallies.ts';
import { vocabularyFor } from './vocabulary.ts';

const MOST_WIDENED_FACETS = 4;

const hasFacet = (filter: string) => /^(city$|price$|attr\.)/.test(filter);

export async function searchListings(
  context: Context,
  query: SearchQuery,
  { limit, cursor }: PageRequest,
): Promise<SearchResults> {
  const after = cursor ? readCursor(cursor) : undefined;
  await giveWay();
  const vocabulary = await vocabularyFor(context, query.q);
  await giveWay();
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
  const sets = await TermSets.read(context, expressions);
  await giveWay();
  await sets.workOut(expressions);

  await giveWay();
  const census = takeCensus(sets, plan);
  const { total } = census;
  await giveWay();
  let facets = facetsOf(await talliesOf(sets, plan, census), query.category);
  for (const { filter, plan } of wider) {
    await giveWay();
    const widened = takeCensus(sets, plan);
    await giveWay();
    const tallies = await talliesOf(sets, plan, widened, `${filter}=`);
    facets = withAlternatives(facets, filter, facetsOf(tallies, query.category));
  }
  await giveWay();
  const hits = total > 0 ? await orderedHits({ sets, plan, census, after, count: limit + 1 }) : [];
  const last = hits.length > limit ? hits[limit - 1] : undefined;
  const data = await listingsOfHits(context, hits.slice(0, limit));
  await giveWay();
  const highlights =
    query.q && Object.fromEntries(data.map((ad) => [ad.id, highlightRanges(ad.title, plan)]));
  await giveWay();

  return {
    data,
    nextCursor: last ? writeCursor(last) : null,
    total,
    totalCapped: census.capped,
    facets,
    ...(plan.place && { place: plan.place }),
    ...(highlights && { highlights }),
    ...(total === 0 && { help: await helpWith(context, query, vocabulary) }),
  };
}
