import { allAttributes } from '../market/categories.ts';
import type { Market } from '../market/market.ts';

export const AD_FIELDS = ['title', 'price', 'category', 'city', 'description', 'district'] as const;

/** The other columns that a shop's own file may have. */
export const STOCK_FIELDS = ['reference', 'photos', 'status', 'promoPrice', 'currency'] as const;

/** What a column may hold. By `id` and `version`, an import recognises an exported ad. */
export function csvFields(market: Market): string[] {
  const attributes = allAttributes(market).map(({ id }) => id);
  return [...AD_FIELDS, ...STOCK_FIELDS, ...attributes, 'id', 'version'];
}

/** For each column of a file, the field that it fills, or null to ignore it. */
export type ColumnMapping = (string | null)[];
