import { allAttributes } from '../market/categories.ts';
import type { Market } from '../market/market.ts';

export const AD_FIELDS = ['title', 'price', 'category', 'city', 'description', 'district'] as const;

/** What a column may hold, in the order of an export. `id` lets an import recognise an exported ad. */
export function csvFields(market: Market): string[] {
  return [...AD_FIELDS, ...allAttributes(market).map(({ id }) => id), 'id'];
}

/** For each column of a file, the field that it fills, or null to ignore it. */
export type ColumnMapping = (string | null)[];
