import { ALL_CATEGORIES } from '../categories/categories.ts';

export const AD_FIELDS = ['title', 'price', 'category', 'city', 'description'] as const;

/** Every attribute of any category, once. */
export const ALL_ATTRIBUTES = [
  ...new Set(ALL_CATEGORIES.flatMap((category) => category.attributes)),
];

/** What a column may hold, in the order of an export. `id` lets an import recognise an exported ad. */
export const CSV_FIELDS = [...AD_FIELDS, ...ALL_ATTRIBUTES.map(({ id }) => id), 'id'];

/** For each column of a file, the field that it fills, or null to ignore it. */
export type ColumnMapping = (string | null)[];
