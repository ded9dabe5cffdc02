import { ALL_CATEGORIES } from '#domain/categories/categories.ts';
import type { Listing } from '#domain/listings/listing.ts';
import type { SearchQuery, Sort } from '#domain/listings/search-query.ts';
import { distanceKm, type Point, placesWithin, pointOf } from '#domain/places/distance.ts';
import { findPlace, resolvePlace } from '#domain/places/places.ts';
import { all, any, EVERYTHING, type Expression, holds } from './expression.ts';
import type { ListingTerms } from './listing-terms.ts';
import { planText, type TextPlan, type Vocabulary } from './plan-text.ts';
import { splitLimits } from './query-limits.ts';
import { filterTerm } from './terms.ts';

export interface Range {
  min: number | undefined;
  max: number | undefined;
}

/** A query as terms and ranges, which mean the same to every store. */
export interface SearchPlan extends TextPlan {
  price: Range;
  /** Ranges on numeric attributes, by attribute id. */
  numbers: [id: string, range: Range][];
  sort: Sort;
  /** Where distances are measured from. */
  centre: Point | undefined;
}

const NUMERIC_ATTRIBUTES = new Set(
  ALL_CATEGORIES.flatMap(({ attributes }) => attributes)
    .filter(({ kind }) => kind === 'number')
    .map(({ id }) => id),
);

/** Reads 'min..max' with either end left out, or one number. */
function rangeOf(text: string): Range {
  const [min, max = min] = text.split('..').map((end) => (end.trim() ? Number(end) : Number.NaN));
  const bound = (end?: number) => (Number.isFinite(end) ? end : undefined);
  return { min: bound(min), max: bound(max) };
}

function placeFilter({ city, radius }: SearchQuery, centre: Point | undefined): Expression {
  if (radius !== undefined && centre) {
    return any(placesWithin(centre, radius).map(({ id }) => filterTerm('city', id)));
  }
  if (!city) return EVERYTHING;
  const place = resolvePlace(city);
  return place.locality ? filterTerm('locality', place.locality) : filterTerm('city', place.city);
}

function sortOf({ sort, q, near }: SearchQuery, centre: Point | undefined): Sort {
  const wanted = sort ?? (near ? 'distance' : 'relevance');
  const possible = wanted === 'distance' && !centre ? 'relevance' : wanted;
  return possible === 'relevance' && !q?.trim() ? 'newest' : possible;
}

export function planSearch(query: SearchQuery, vocabulary: Vocabulary): SearchPlan {
  const { words, limits } = splitLimits(query.q ?? '');
  const budgets = limits.filter(({ kind }) => kind === 'price');
  const text = planText(words, vocabulary);
  const city = query.city ? resolvePlace(query.city).city : text.place;
  const centre = pointOf(query.near ?? '') ?? findPlace(city ?? '');
  const attributes = Object.entries(query.attributes ?? {});
  // A filter that is set overrules the words of the query.
  const applied = limits.filter(({ kind, min, max }) =>
    kind === 'price'
      ? (min !== undefined && query.minPrice === undefined) ||
        (max !== undefined && query.maxPrice === undefined)
      : query.attributes?.[kind] === undefined,
  );
  const filters = [
    query.category ? filterTerm('category', query.category) : EVERYTHING,
    placeFilter(query, centre),
    query.seller ? filterTerm('seller', query.seller) : EVERYTHING,
    query.withPhoto ? filterTerm('photo', 'yes') : EVERYTHING,
    ...attributes
      .filter(([id]) => !NUMERIC_ATTRIBUTES.has(id))
      .map(([id, value]) => filterTerm(`attr ${id}`, value)),
  ];
  return {
    ...text,
    match: all([text.match, ...filters]),
    price: {
      min: query.minPrice ?? budgets.find(({ min }) => min !== undefined)?.min,
      max: query.maxPrice ?? budgets.find(({ max }) => max !== undefined)?.max,
    },
    numbers: [
      ...attributes
        .filter(([id]) => NUMERIC_ATTRIBUTES.has(id))
        .map(([id, value]): [string, Range] => [id, rangeOf(value)]),
      ...applied.flatMap(({ kind, min, max }): [string, Range][] =>
        kind === 'price' ? [] : [[kind, { min, max }]],
      ),
    ],
    readings: [
      ...text.readings.map((reading) => ({
        ...reading,
        without: [reading.without, ...limits.map(({ typed }) => typed)].join(' ').trim(),
      })),
      ...applied.map(({ kind, min, max, without }) => ({
        kind: kind === 'price' ? kind : `attr.${kind}`,
        value: `${min ?? ''}..${max ?? ''}`,
        without,
      })),
    ],
    sort: sortOf(query, centre),
    centre,
  };
}

export function isWithin(value: unknown, { min, max }: Range): boolean {
  if (min === undefined && max === undefined) return true;
  return typeof value === 'number' && value >= (min ?? value) && value <= (max ?? value);
}

export function matchesPlan(plan: SearchPlan, ad: ListingTerms, price: Listing['price']): boolean {
  return (
    holds(plan.match, ad.terms) &&
    isWithin(price, plan.price) &&
    plan.numbers.every(([id, range]) => isWithin(ad.attributes[id], range))
  );
}

/** Ads are placed by their city; one in an unknown place comes last. */
export function distanceToCity(centre: Point, city: string): number {
  const place = findPlace(city);
  return place ? distanceKm(centre, place) : Number.MAX_SAFE_INTEGER;
}
