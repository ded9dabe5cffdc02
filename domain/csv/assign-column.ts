import type { ColumnMapping } from './csv-fields.ts';

/** Gives a field to a column, and takes it from the column that had it. */
export function assignColumn(
  mapping: ColumnMapping,
  column: number,
  field: string | null,
): ColumnMapping {
  return mapping.map((held, at) => (at === column ? field : held === field ? null : held));
}
