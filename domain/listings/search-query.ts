import type { Listing } from './listing.ts';

export const SORTS = ['relevance', 'newest', 'price_asc', 'price_desc', 'distance'] as const;
export type Sort = (typeof SORTS)[number];

export interface SearchQuery {
  q?: string;
  category?: string;
  city?: string;
  /** Ids or names, parted by commas. An ad in any of them matches. */
  district?: string;
  minPrice?: number;
  maxPrice?: number;
  withPhoto?: boolean;
  seller?: string;
  /** The handle of a storefront, which stands for its seller. A saved search never holds it. */
  shop?: string;
  /** 'latitude,longitude'. */
  near?: string;
  /** Kilometres around `near`, or else around `city`. */
  radius?: number;
  /** By attribute id: an option or text, or 'min..max' for a number (either end may be left out). */
  attributes?: Record<string, string>;
  sort?: Sort;
}

export interface FacetCount {
  value: string;
  /** How many ads the search finds once this value is chosen. */
  count: number;
  /** Counting stopped early: there may be more. */
  capped?: boolean;
}

export interface Facets {
  category: FacetCount[];
  /** The category that the words are plainly about, when the filter names none or only its parent. */
  mainCategory?: string;
  city: FacetCount[];
  /** Only once a city or a district is chosen. */
  district?: FacetCount[];
  /** Values are ranges of prices, as 'min..max'. */
  price: FacetCount[];
  withPhoto: number;
  /** By attribute id: 'deal' (sale or rent) always, the chosen ones, and the category's. */
  attributes: Record<string, FacetCount[]>;
}

/** One way in which the words of a query were understood. `without` is the query that undoes it. */
export interface Reading {
  /** 'place', 'district', 'price', 'spelling', or the filter of an attribute, such as 'attr.mileage'. */
  kind: string;
  /** An id, a range as 'min..max', or the word that was searched for. */
  value: string;
  /** For a spelling, the word as it was typed. */
  typed?: string;
  without: string;
}

export interface SearchResults {
  data: Listing[];
  /** Paid places above the first page. These ads match too, and keep their place in `data`. */
  featured?: Listing[];
  nextCursor: string | null;
  total: number;
  /** Counting stopped at `total`: there are more. */
  totalCapped: boolean;
  facets: Facets;
  /** The place that the words of the query named. */
  place?: string;
  readings?: Reading[];
  /** Set when the site has synonyms. It changes with them, so that a device knows to fetch them again. */
  synonymsVersion?: number;
  /** By listing id, the parts of its title that answer the query: `title.slice(start, end)`. */
  highlights?: Record<string, [start: number, end: number][]>;
  /** When nothing was found: a spelling that finds something, and the filters worth dropping. */
  help?: { spelling?: string; drop: { filter: string; total: number; capped?: boolean }[] };
}

/** Starts the cursors of a search among the ads on a device, which the server cannot continue. */
export const DEVICE_CURSOR = 'device:';

export const isDeviceCursor = (cursor: string | null) => cursor?.startsWith(DEVICE_CURSOR) ?? false;

const ATTRIBUTE_PREFIX = 'attr.';

/** The same parameters serve /browse, GET /api/listings and saved searches. */
export function searchParamsOf({ attributes = {}, ...query }: SearchQuery): URLSearchParams {
  const named = Object.entries(attributes).map(([id, value]) => [ATTRIBUTE_PREFIX + id, value]);
  const params = new URLSearchParams();
  for (const [name, value] of [...Object.entries(query), ...named]) {
    if (value !== undefined && value !== '' && value !== false) params.set(`${name}`, `${value}`);
  }
  params.sort();
  return params;
}

/** Leaves out what makes no sense, so that a mangled link still opens. */
export function searchQueryOf(params: URLSearchParams): SearchQuery {
  const word = (name: string) => params.get(name)?.trim() || undefined;
  const amount = (name: string) => {
    const value = Number(word(name));
    return Number.isFinite(value) && value >= 0 ? value : undefined;
  };
  const attributes = [...params]
    .filter(([name, value]) => name.startsWith(ATTRIBUTE_PREFIX) && value)
    .map(([name, value]) => [name.slice(ATTRIBUTE_PREFIX.length), value] as const);
  return {
    q: word('q'),
    category: word('category'),
    city: word('city'),
    district: word('district'),
    minPrice: amount('minPrice'),
    maxPrice: amount('maxPrice'),
    withPhoto: params.get('withPhoto') === 'true' || undefined,
    seller: word('seller'),
    near: word('near'),
    radius: amount('radius'),
    attributes: attributes.length > 0 ? Object.fromEntries(attributes) : undefined,
    sort: SORTS.find((sort) => sort === params.get('sort')),
  };
}
