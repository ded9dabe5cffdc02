import { categoryPath } from '../market/categories.ts';
import type { Market } from '../market/market.ts';
import { findPlace, OTHER_PLACE } from '../market/places.ts';

/** A part of the market: a top-level category and a city, either of which may be ALL. */
export interface Scope {
  category: string;
  city: string;
}

export const ALL = '';

/** What the market does not know counts only in the totals, which bounds the number of scopes. */
export function scopeOf(market: Market, { category = ALL, city = ALL }: Partial<Scope>): Scope {
  return {
    category: categoryPath(market, category)[0]?.id ?? ALL,
    city: city === OTHER_PLACE ? city : (findPlace(market, city)?.id ?? ALL),
  };
}

/** The scope itself and the wider ones, in each of which its events also count. */
export function withWiderScopes({ category, city }: Scope): Scope[] {
  return [...new Set([ALL, category])].flatMap((category) =>
    [...new Set([ALL, city])].map((city) => ({ category, city })),
  );
}
