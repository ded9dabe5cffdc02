import { attributesOf, categoryPath } from '#domain/categories/categories.ts';
import type { Listing } from '#domain/listings/listing.ts';
import type { FacetCount, Facets, SearchQuery } from '#domain/listings/search-query.ts';
import { fold } from '#domain/text/fold.ts';
import type { Searchable } from './listing-terms.ts';

/** How many ads have each facet line, such as 'city=rabat'. */
export type Tallies = Map<string, number>;

const PRICE_STEPS = [0, 100, 500, 2000, 5000, 20_000, 50_000, 100_000, 200_000, 500_000, 1e6, 2e6];
const PRICE_BANDS = PRICE_STEPS.map((min, at) => ({ min, max: PRICE_STEPS[at + 1] }));
/** Rooms and doors are worth counting one by one; years and kilometres are not. */
const LARGEST_COUNTED_NUMBER = 50;
const MOST_OPTIONS = 60;

/** An ad's facet values as lines of 'name=value', its city first. */
export function facetLinesOf(ad: Searchable, attributes: Listing['attributes']): string[] {
  const { price } = ad;
  // Both ends of a price filter count, so a price on a step is in two bands.
  const bands = PRICE_BANDS.filter(
    ({ min, max }) => price !== null && price >= min && price <= (max ?? price),
  );
  const details = attributesOf(ad.category).filter(
    (attribute) =>
      attribute.id !== 'deal' &&
      attributes[attribute.id] !== undefined &&
      (attribute.kind !== 'number' || attribute.max <= LARGEST_COUNTED_NUMBER),
  );
  return [
    `city=${ad.city}`,
    `category=${ad.category}`,
    ...bands.map(({ min, max }) => `price=${min}..${max ?? ''}`),
    ...(ad.hasPhoto ? ['photo=yes'] : []),
    ...(attributes.deal ? [`attr.deal=${attributes.deal}`] : []),
    ...details.map(({ id }) => `attr.${id}=${String(attributes[id]).replace(/\s+/g, ' ')}`),
  ];
}

function countsByName(tallies: Tallies): Map<string, Map<string, FacetCount>> {
  const byName = new Map<string, Map<string, FacetCount>>();
  for (const [line, count] of [...tallies].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [name, written] = [line.slice(0, line.indexOf('=')), line.slice(line.indexOf('=') + 1)];
    const counts = byName.get(name) ?? new Map<string, FacetCount>();
    byName.set(name, counts);
    const values = name === 'category' ? categoryPath(written).map(({ id }) => id) : [written];
    for (const value of values) {
      // 'Samsung' and 'samsung' are one brand.
      const folded = fold(value);
      const seen = counts.get(folded);
      if (seen) seen.count += count;
      else counts.set(folded, { value, count });
    }
  }
  return byName;
}

export function facetsOf(tallies: Tallies, category: string | undefined): Facets {
  const byName = countsByName(tallies);
  const counts = (name: string) =>
    [...(byName.get(name)?.values() ?? [])].sort((a, b) => b.count - a.count);
  const attributeIds = new Set(['deal', ...attributesOf(category ?? '').map(({ id }) => id)]);
  const attributes = [...attributeIds]
    .map((id) => [id, counts(`attr.${id}`).slice(0, MOST_OPTIONS)] as const)
    .filter(([id, options]) => id === 'deal' || options.length > 0);
  return {
    category: counts('category'),
    city: counts('city'),
    price: counts('price').sort((a, b) => Number.parseFloat(a.value) - Number.parseFloat(b.value)),
    withPhoto: counts('photo')[0]?.count ?? 0,
    attributes: Object.fromEntries(attributes),
  };
}

export interface Widening {
  /** The filter's name in the address: 'city', 'price' (both ends) or 'attr.fuel'. */
  filter: string;
  query: SearchQuery;
}

/** The query without each of its filters in turn. */
export function wideningsOf(query: SearchQuery): Widening[] {
  const { category, city, radius, minPrice, maxPrice, withPhoto, attributes = {} } = query;
  const without = (filter: string, isSet: unknown, change: SearchQuery) =>
    isSet === undefined ? [] : [{ filter, query: { ...query, ...change } }];
  return [
    ...without('category', category, { category: undefined, attributes: undefined }),
    ...without('city', city, { city: undefined, radius: undefined }),
    ...without('radius', city ? undefined : radius, { radius: undefined }),
    ...without('price', minPrice ?? maxPrice, { minPrice: undefined, maxPrice: undefined }),
    ...without('withPhoto', withPhoto || undefined, { withPhoto: undefined }),
    ...Object.keys(attributes).flatMap((id) => {
      const others = Object.entries(attributes).filter(([other]) => other !== id);
      return without(`attr.${id}`, true, { attributes: Object.fromEntries(others) });
    }),
  ];
}

/** A chosen city, price or option is counted without itself, so that its neighbours stay on offer. */
export function withAlternatives(facets: Facets, filter: string, wider: Facets): Facets {
  if (filter === 'city' || filter === 'price') return { ...facets, [filter]: wider[filter] };
  const id = filter.replace(/^attr\./, '');
  const options = id !== filter && Object.hasOwn(wider.attributes, id) && wider.attributes[id];
  return options ? { ...facets, attributes: { ...facets.attributes, [id]: options } } : facets;
}
