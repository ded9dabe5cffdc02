import type { Category, Market } from '#domain/market/market.ts';

/** Retired ones included. */
export function childrenOf({ categories }: Market, parentId: string | null): Category[] {
  return categories.filter((category) => category.parentId === parentId);
}

export function positionOf(market: Market, category: Category): number {
  return childrenOf(market, category.parentId).indexOf(category);
}
