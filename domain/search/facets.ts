import type { Listing } from '#domain/listings/listing.ts';
import type { FacetCount, Facets, SearchQuery } from '#domain/listings/search-query.ts';
import { attributesOf, categoryPath, findAttribute } from '#domain/market/categories.ts';
import { distanceKm, pointOfCity } from '#domain/market/distance.ts';
import type { Attribute, Market } from '#domain/market/market.ts';
import { LISTED_CITIES } from '#domain/market/places.ts';
import { foldedWords } from '#domain/text/fold.ts';
import type { Searchable } from './listing-terms.ts';
import { remembering } from './remembering.ts';
import { type Widening, wideningsOf, withAnyPrice } from './widenings.ts';

export interface Tallies {
  /** How many of a search's matches have each facet line, such as 'city=rabat'. */
  lines: Map<string, number>;
  /** Only the newest matches were counted. */
  capped: boolean;
}

const PRICE_STEPS = [0, 100, 500, 2000, 5000, 20_000, 50_000, 100_000, 200_000, 500_000, 1e6, 2e6];
const PRICE_BANDS = PRICE_STEPS.map((min, at) => ({ min, max: PRICE_STEPS[at + 1] }));
/** Rooms and doors are worth counting one by one; years and kilometres are not. */
const LARGEST_COUNTED_NUMBER = 50;
/** The share of a search's matches that makes it plainly about one category. */
const MAIN_SHARE = 0.6;
const MOST_OPTIONS = 60;

export const isCounted = (attribute: Attribute | undefined) =>
  attribute && (attribute.kind !== 'number' || attribute.max <= LARGEST_COUNTED_NUMBER);

/** An ad's facet values as lines of 'name=value', its city first. */
export function facetLinesOf(
  market: Market,
  ad: Searchable,
  attributes: Listing['attributes'],
): string[] {
  const { price } = ad;
  // Both ends of a price filter count, so a price on a step is in two bands.
  const bands = PRICE_BANDS.filter(
    ({ min, max }) => price !== null && price >= min && price <= (max ?? price),
  );
  const details = attributesOf(market, ad.category).filter(
    (attribute) =>
      attribute.id !== 'deal' && attributes[attribute.id] !== undefined && isCounted(attribute),
  );
  return [
    `city=${ad.city}`,
    `category=${ad.category}`,
    ...(ad.district ? [`district=${ad.district}`] : []),
    ...bands.map(({ min, max }) => `price=${min}..${max ?? ''}`),
    ...(ad.hasPhoto ? ['photo=yes'] : []),
    ...(attributes.deal ? [`attr.deal=${attributes.deal}`] : []),
    ...details.map(({ id }) => `attr.${id}=${String(attributes[id]).replace(/\s+/g, ' ')}`),
  ];
}

/**
 * The facets in which a new choice replaces the present one, each with the search to count it in.
 * Any other facet only narrows the search, and is counted among its own matches.
 */
export function facetSearchesOf(market: Market, query: SearchQuery): Widening[] {
  const searches = wideningsOf(market, query).flatMap(({ filter, query: wider }): Widening[] => {
    if (filter === 'city' || filter === 'radius') return [{ filter: 'city', query: wider }];
    if (filter === 'district') return [{ filter, query: wider }];
    if (filter === 'price' || filter === 'budget') {
      return [{ filter: 'price', query: withAnyPrice(market, query) }];
    }
    const attribute =
      filter.startsWith('attr.') && findAttribute(market, filter.slice('attr.'.length));
    return attribute && isCounted(attribute) ? [{ filter, query: wider }] : [];
  });
  return [...new Map(searches.map((search) => [search.filter, search])).values()];
}

/** To a filter, 'Ray-Ban' and 'ray ban' are one brand. */
const filterKey = remembering((value) => foldedWords(value).join(' '));

/** Largest first. */
function countsOf(market: Market, { lines, capped }: Tallies, facet: string): FacetCount[] {
  const counts = new Map<string, FacetCount>();
  const prefix = `${facet}=`;
  for (const line of [...lines.keys()].filter((line) => line.startsWith(prefix)).sort()) {
    const [written, count] = [line.slice(prefix.length), lines.get(line) ?? 0];
    const values =
      facet === 'category' ? categoryPath(market, written).map(({ id }) => id) : [written];
    for (const value of values) {
      const key = filterKey(value);
      const seen = counts.get(key);
      if (seen) seen.count += count;
      else counts.set(key, { value, count, ...(capped && { capped }) });
    }
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}

/** The ads within a distance of each place. Places with ads of their own stay first. */
function countsAround(market: Market, cities: FacetCount[], radiusKm: number): FacetCount[] {
  const withAds = cities.flatMap((city) => {
    const point = pointOfCity(market, city.value);
    return point ? [{ ...city, point }] : [];
  });
  const ids = new Set([
    ...withAds.slice(0, LISTED_CITIES).map(({ value }) => value),
    ...market.places.slice(0, LISTED_CITIES).map(({ id }) => id),
  ]);
  return [...ids].flatMap((value) => {
    const centre = pointOfCity(market, value);
    const near = withAds.filter(({ point }) => centre && distanceKm(centre, point) <= radiusKm);
    const count = near.reduce((sum, city) => sum + city.count, 0);
    return count ? [{ value, count, ...(near[0]?.capped && { capped: true }) }] : [];
  });
}

function mainCategoryOf(market: Market, query: SearchQuery, counts: FacetCount[]) {
  const isTop = ({ value }: FacetCount) => categoryPath(market, value).length === 1;
  const total = counts.filter(isTop).reduce((sum, { count }) => sum + count, 0);
  const main = counts.filter(({ count }) => count >= total * MAIN_SHARE);
  const id = (main.find((each) => !isTop(each)) ?? main[0])?.value;
  return query.q && id !== query.category ? id : undefined;
}

/** `apart` holds the tallies of each of `facetSearchesOf(query)`, by facet. */
export function facetsOf(
  market: Market,
  query: SearchQuery,
  own: Tallies,
  apart: Map<string, Tallies>,
): Facets {
  const counts = (facet: string) => countsOf(market, apart.get(facet) ?? own, facet);
  const categories = counts('category');
  const mainCategory = mainCategoryOf(market, query, categories);
  const attributeIds = new Set([
    'deal',
    ...attributesOf(market, mainCategory ?? query.category ?? '').map(({ id }) => id),
    ...Object.keys(query.attributes ?? {}),
  ]);
  const attributes = [...attributeIds]
    .map((id) => [id, counts(`attr.${id}`).slice(0, MOST_OPTIONS)] as const)
    .filter(([id, options]) => id === 'deal' || options.length > 0);
  return {
    category: categories,
    ...(mainCategory && { mainCategory }),
    city:
      query.radius === undefined
        ? counts('city').slice(0, LISTED_CITIES)
        : countsAround(market, counts('city'), query.radius),
    ...((query.city || query.district) && { district: counts('district') }),
    price: counts('price').sort((a, b) => Number.parseFloat(a.value) - Number.parseFloat(b.value)),
    withPhoto: counts('photo')[0]?.count ?? 0,
    attributes: Object.fromEntries(attributes),
  };
}
