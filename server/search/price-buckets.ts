import { MAX_PRICE_DIRHAMS } from '#domain/limits.ts';
import { any, type Expression } from '#domain/search/expression.ts';
import type { Range } from '#domain/search/plan-search.ts';
import { filterTerm } from '#domain/search/terms.ts';

// With its price as a term, the index skips ads outside a range before any row is read.

const BUCKETS_PER_DOUBLING = 4;

const bucketOf = (price: number) =>
  Math.floor(Math.log2(Math.min(price, MAX_PRICE_DIRHAMS) + 1) * BUCKETS_PER_DOUBLING);

export function priceTerm(price: number | null): string {
  return filterTerm('price', price === null ? 'none' : String(bucketOf(price)));
}

/** Holds for every ad priced within the range, and for a few just outside it. */
export function pricedWithin({ min = 0, max = MAX_PRICE_DIRHAMS }: Range): Expression {
  const first = bucketOf(min);
  const length = Math.max(0, bucketOf(max) - first + 1);
  return any(Array.from({ length }, (_, step) => filterTerm('price', String(first + step))));
}
