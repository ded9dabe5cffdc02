import type { SearchQuery } from '#domain/listings/search-query.ts';
import type { Market } from '#domain/market/market.ts';
import { isOverruled, splitLimits } from './query-limits.ts';

export interface Widening {
  /** The filter's name: 'city', 'price' (both ends) or 'attr.fuel'. */
  filter: string;
  query: SearchQuery;
}

/** The price ranges among the words of a query. */
export const budgetsIn = ({ currency }: Market, q = '') =>
  splitLimits(q, currency).limits.filter(({ kind }) => kind === 'price');

function withoutBudget(market: Market, q: string | undefined): string | undefined {
  const [budget] = budgetsIn(market, q);
  return budget ? withoutBudget(market, budget.without || undefined) : q;
}

/** A chosen price range takes the place of both ends, and of a budget among the words. */
export function withAnyPrice(market: Market, query: SearchQuery): SearchQuery {
  return { ...query, q: withoutBudget(market, query.q), minPrice: undefined, maxPrice: undefined };
}

/** The query without each of its filters in turn. Every other filter stays. */
export function wideningsOf(market: Market, query: SearchQuery): Widening[] {
  const { category, city, district, near, radius, minPrice, maxPrice, withPhoto, seller } = query;
  const attributes = Object.entries(query.attributes ?? {});
  const budget = budgetsIn(market, query.q).find((limit) => !isOverruled(limit, query));
  const without = (filter: string, value: unknown, change: SearchQuery) =>
    value === undefined ? [] : [{ filter, query: { ...query, ...change } }];
  return [
    ...without('category', category, { category: undefined }),
    ...without('city', city, { city: undefined, district: undefined, radius: undefined }),
    ...without('district', district, { district: undefined }),
    ...without('radius', city ? undefined : (near ?? radius), {
      near: undefined,
      radius: undefined,
    }),
    ...without('price', minPrice ?? maxPrice, { minPrice: undefined, maxPrice: undefined }),
    ...without('budget', budget, { q: withoutBudget(market, query.q) }),
    ...without('withPhoto', withPhoto || undefined, { withPhoto: undefined }),
    ...without('seller', seller, { seller: undefined }),
    ...attributes.flatMap(([id, value]) =>
      without(`attr.${id}`, value, {
        attributes: Object.fromEntries(attributes.filter(([other]) => other !== id)),
      }),
    ),
  ];
}
