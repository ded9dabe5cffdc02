import type { Listing } from '#domain/listings/listing.ts';
import type { Reading, SearchQuery, Sort } from '#domain/listings/search-query.ts';
import { findAttribute, findCategory } from '#domain/market/categories.ts';
import {
  distanceKm,
  type Point,
  placesWithin,
  pointOf,
  pointOfCity,
} from '#domain/market/distance.ts';
import { type Entry, idsOf, type Market } from '#domain/market/market.ts';
import {
  districtsAsked,
  findDistrict,
  findPlace,
  OTHER_PLACE,
  resolvePlace,
} from '#domain/market/places.ts';
import { all, any, EVERYTHING, type Expression, holds } from './expression.ts';
import type { ListingTerms } from './listing-terms.ts';
import { planText, type TextPlan } from './plan-text.ts';
import { isOverruled, type Limit, splitLimits } from './query-limits.ts';
import { filterTerm } from './terms.ts';
import type { Vocabulary } from './vocabulary.ts';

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

/** Reads 'min..max' with either end left out, or one number. */
function rangeOf(text: string): Range {
  const [min, max = min] = text.split('..').map((end) => (end.trim() ? Number(end) : Number.NaN));
  const bound = (end?: number) => (Number.isFinite(end) ? end : undefined);
  return { min: bound(min), max: bound(max) };
}

/** After a merge, ads keep their former id in the index until a job has moved them. */
const entryFilter = (name: string, id: string, entry: Entry | undefined) =>
  any((entry ? idsOf(entry) : [id]).map((each) => filterTerm(name, each)));

function cityFilter(market: Market, query: SearchQuery, centre: Point | undefined): Expression {
  if (query.radius !== undefined && centre) {
    return any(
      placesWithin(market, centre, query.radius).map((place) =>
        entryFilter('city', place.id, place),
      ),
    );
  }
  if (!query.city) return EVERYTHING;
  const { city, district, locality } = resolvePlace(market, query.city);
  return all([
    locality && city === OTHER_PLACE
      ? EVERYTHING
      : entryFilter('city', city, findPlace(market, city)),
    district
      ? entryFilter('district', district, findDistrict(market, district)?.district)
      : EVERYTHING,
    locality ? filterTerm('locality', locality) : EVERYTHING,
  ]);
}

/** Any of the districts, each an id or a name. A name that we do not know is matched as sellers typed it. */
function districtFilter(market: Market, query: SearchQuery, city: string | undefined): Expression {
  const filters = districtsAsked(market, { city, district: query.district }).map((id) => {
    const spot = findDistrict(market, id);
    return spot ? entryFilter('district', id, spot.district) : filterTerm('locality', id);
  });
  return filters.length > 0 ? any(filters) : EVERYTHING;
}

function sortOf({ sort, q, near }: SearchQuery, centre: Point | undefined): Sort {
  const wanted = sort ?? (near ? 'distance' : 'relevance');
  const possible = wanted === 'distance' && !centre ? 'relevance' : wanted;
  return possible === 'relevance' && !q?.trim() ? 'newest' : possible;
}

const limitReading = ({ kind, min, max, without }: Limit): Reading => ({
  kind: kind === 'price' ? kind : `attr.${kind}`,
  value: `${min ?? ''}..${max ?? ''}`,
  without,
});

export function planSearch(query: SearchQuery, vocabulary: Vocabulary): SearchPlan {
  const { market } = vocabulary;
  const { words, limits } = splitLimits(query.q ?? '', market.currency);
  const applied = limits.filter((limit) => !isOverruled(limit, query));
  const budget = (end: keyof Range) =>
    applied.find((it) => it.kind === 'price' && it[end] !== undefined)?.[end];
  const text = planText(words, vocabulary);
  const city = query.city ? resolvePlace(market, query.city).city : text.place;
  const centre = pointOf(query.near ?? '') ?? pointOfCity(market, city ?? '');
  const attributes = Object.entries(query.attributes ?? {});
  const isNumber = (id: string) => findAttribute(market, id)?.kind === 'number';
  const filters = [
    query.category
      ? entryFilter('category', query.category, findCategory(market, query.category))
      : EVERYTHING,
    cityFilter(market, query, centre),
    districtFilter(market, query, city),
    query.seller ? filterTerm('seller', query.seller) : EVERYTHING,
    query.withPhoto ? filterTerm('photo', 'yes') : EVERYTHING,
    ...attributes
      .filter(([id]) => !isNumber(id))
      .map(([id, value]) => filterTerm(`attr ${id}`, value)),
  ];
  const withLimits = (words: string) =>
    [words, ...limits.map(({ typed }) => typed)].join(' ').trim();
  return {
    ...text,
    match: all([text.match, ...filters]),
    price: { min: query.minPrice ?? budget('min'), max: query.maxPrice ?? budget('max') },
    numbers: [
      ...attributes
        .filter(([id]) => isNumber(id))
        .map(([id, value]): [string, Range] => [id, rangeOf(value)]),
      ...applied
        .filter(({ kind }) => kind !== 'price')
        .map((limit): [string, Range] => [limit.kind, limit]),
    ],
    readings: [
      ...text.readings.map((reading) => ({ ...reading, without: withLimits(reading.without) })),
      ...applied.map(limitReading),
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
export function distanceToCity(market: Market, centre: Point, city: string): number {
  const place = pointOfCity(market, city);
  return place ? distanceKm(centre, place) : Number.MAX_SAFE_INTEGER;
}
