import type { SearchQuery } from '#domain/listings/search-query.ts';
import { splitBudget } from './query-budget.ts';

export interface Widening {
  /** The filter's name: 'city', 'price' (both ends) or 'attr.fuel'. */
  filter: string;
  query: SearchQuery;
}

function withoutBudget(q: string | undefined): string | undefined {
  const { words, budget } = splitBudget(q ?? '');
  return budget === undefined ? q : withoutBudget(words.trim() || undefined);
}

/** A chosen price range takes the place of both ends, and of a budget among the words. */
export function withAnyPrice(query: SearchQuery): SearchQuery {
  return { ...query, q: withoutBudget(query.q), minPrice: undefined, maxPrice: undefined };
}

/** The query without each of its filters in turn. Every other filter stays. */
export function wideningsOf(query: SearchQuery): Widening[] {
  const { category, city, near, radius, minPrice, maxPrice, withPhoto, seller } = query;
  const attributes = Object.entries(query.attributes ?? {});
  const budget = maxPrice === undefined ? splitBudget(query.q ?? '').budget : undefined;
  const without = (filter: string, value: unknown, change: SearchQuery) =>
    value === undefined ? [] : [{ filter, query: { ...query, ...change } }];
  return [
    ...without('category', category, { category: undefined }),
    ...without('city', city, { city: undefined, radius: undefined }),
    ...without('radius', city ? undefined : (near ?? radius), {
      near: undefined,
      radius: undefined,
    }),
    ...without('price', minPrice ?? maxPrice, { minPrice: undefined, maxPrice: undefined }),
    ...without('budget', budget, { q: withoutBudget(query.q) }),
    ...without('withPhoto', withPhoto || undefined, { withPhoto: undefined }),
    ...without('seller', seller, { seller: undefined }),
    ...attributes.flatMap(([id, value]) =>
      without(`attr.${id}`, value, {
        attributes: Object.fromEntries(attributes.filter(([other]) => other !== id)),
      }),
    ),
  ];
}
