import type { Names } from '../locales.ts';

/** All that makes one site differ from another. It is never changed in place. */
export interface Market {
  /** Opaque, and new with every change. */
  version: string;
  country: Country;
  currency: Currency;
  /** Two levels. Each top-level category is followed by those below it. */
  categories: Category[];
  /** The large cities first. */
  places: Place[];
  /** Categories that an imported file left out. An ad that still names one goes to 'other'. */
  droppedCategoryIds: string[];
  /** Set on the part of the market that comes with a page. See excerpt.ts. */
  isExcerpt?: true;
  /** Set on an excerpt that has every category and attribute. */
  servesForms?: true;
}

/** A market as a pack or a file gives it. */
export type MarketContent = Omit<
  Market,
  'version' | 'droppedCategoryIds' | 'isExcerpt' | 'servesForms'
>;

export interface Country {
  /** ISO 3166. Phone numbers without a country code are read as this country's. */
  code: string;
  names: Names;
  /** 'in Peru', with the preposition that each language wants. */
  within: Names;
  /** 'All of Peru', for the filter with no city chosen. */
  everywhere: Names;
}

export interface Currency {
  /** ISO 4217. */
  code: string;
  /** Written after an amount. */
  symbols: Names;
  /** Plural, as in 'Give the price in euros'. */
  names: Names;
  /** Other ways in which people write it. */
  words: string[];
  /** Smaller units that people count in. One whose worth varies by region has several rates. */
  smallUnits: { words: string[]; perUnit: number[] }[];
  /** Where a spoken 'million' counts a small unit: how many of those make one of the currency. */
  millionsPerUnit: number | null;
  /** Where amounts have three decimals, '45.500' can be read in two ways. */
  hasThreeDecimals: boolean;
}

export interface Named {
  id: string;
  names: Names;
}

/** What ads refer to. Its id never changes, and outlives a merge among another's `formerIds`. */
export interface Entry extends Named {
  formerIds: string[];
}

export interface Category extends Entry {
  /** Null for a top-level category. */
  parentId: string | null;
  icon: string;
  /** Words that buyers and sellers use for it, beside its names. */
  searchWords: string[];
  /** Its own. `attributesOf` adds those that it shares with its parent or children. */
  attributes: Attribute[];
  /** No longer offered. Its ads stay, and an ad that was written for it still arrives. */
  retired: boolean;
}

export interface AttributeOption extends Named {
  aliases?: string[];
}

/** An id has one kind in all categories, so that one filter serves them all. */
export type Attribute = Named & { onCard: boolean } & (
    | { kind: 'choice'; options: AttributeOption[] }
    /** Stored as 'yes' or 'no'. */
    | { kind: 'boolean' }
    | { kind: 'number'; min: number; max: number; decimals: number; unit?: Names }
    | { kind: 'text'; maxLength: number }
  );

/** A city or town. Without coordinates it is left out of searches by distance. */
export interface Place extends Entry {
  aliases: string[];
  latitude: number | null;
  longitude: number | null;
  districts: District[];
}

/** Its id is unique in the whole market. */
export interface District extends Entry {
  aliases: string[];
}

/** Remembers what `derive` makes of each market, such as an index, for as long as that market lives. */
export function perMarket<Value>(derive: (market: Market) => Value): (market: Market) => Value {
  const known = new WeakMap<Market, Value>();
  return (market) => {
    if (!known.has(market)) known.set(market, derive(market));
    return known.get(market) as Value;
  };
}

/** Entries by their ids, former ones included. */
export function byId<Item extends Entry>(entries: Item[]): Map<string, Item> {
  return new Map(entries.flatMap((entry) => idsOf(entry).map((id) => [id, entry] as const)));
}

export function idsOf({ id, formerIds }: Entry): string[] {
  return [id, ...formerIds];
}
