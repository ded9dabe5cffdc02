import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import type { Market } from '#domain/market/market.ts';
import { openTable, type Table, type TableOptions } from '#server/platform/tables/open-table.ts';
import { matchColumns } from './columns.ts';

export interface StockFile extends Table {
  /** What each column seems to hold, by its header. */
  mapping: ColumnMapping;
}

export async function openStockFile(
  market: Market,
  path: string,
  options?: TableOptions,
): Promise<StockFile> {
  const fieldsOf = (headers: string[]) => matchColumns(market, headers);
  const table = await openTable(path, { fieldsOf, mainField: 'title' }, options);
  return { ...table, mapping: fieldsOf(table.headers) };
}
