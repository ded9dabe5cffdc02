import { z } from 'zod';
import { listingSchema } from '../listings/listing.ts';
import { timeSchema } from '../validation/fields.ts';
import { MISSING_CHOICES, ROW_LISTS, STANDINGS } from './import-terms.ts';

export const mappingSchema = z
  .array(z.string().nullable())
  .refine(
    (mapping) => new Set(mapping.filter(Boolean)).size === mapping.filter(Boolean).length,
    'field_used_twice',
  );

export const MOST_LABELS = 100;

export const correctionSchema = z.object({
  mapping: mappingSchema.optional(),
  /** The category of each of these labels, or null to let each row's title decide. */
  categories: z
    .array(z.object({ label: z.string().max(1000), category: z.string().nullable() }))
    .max(MOST_LABELS)
    .optional(),
  fetchPhotos: z.boolean().optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

export const startSchema = z.object({
  /** That of the preview which was seen. The call is refused if the preview is out of date. */
  revision: z.number().int().optional(),
  missing: z.enum(MISSING_CHOICES).optional(),
});
export type Start = z.infer<typeof startSchema>;

const rejectedRowSchema = z.object({ row: z.number(), title: z.string(), reason: z.string() });
const previewAdSchema = listingSchema
  .pick({ title: true, price: true, category: true, city: true, district: true, locality: true })
  .extend({ row: z.number() });

const countsSchema = z.object({
  new: z.number(),
  changed: z.number(),
  same: z.number(),
  missing: z.number(),
  skipped: z.number(),
  warned: z.number(),
  /** New and changed ads that have been written, and those of them that wait for a moderator. */
  published: z.number(),
  held: z.number(),
  /** Missing ads that have been paused or sold. */
  withdrawn: z.number(),
  /** Ads that an undo has put back, and those that it left because they had changed since. */
  restored: z.number(),
  left: z.number(),
});
export type Counts = z.infer<typeof countsSchema>;

/** A file of an account's stock, from its upload to its undoing. */
export const csvImportSchema = z.object({
  id: z.string(),
  state: z.enum(['preview', 'running', 'done']),
  undo: z.enum(['possible', 'running', 'done']).nullable(),
  startedAt: timeSchema.nullable(),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  encoding: z.string().nullable(),
  firstRowIsData: z.boolean(),
  columns: z.array(z.object({ header: z.string(), example: z.string() })),
  mapping: mappingSchema,
  hasTitle: z.boolean(),
  /** What is amiss with the file as a whole. */
  warnings: z.array(z.string()),
  labels: z.array(z.object({ label: z.string(), category: z.string().nullable() })),
  /** How many photos have been uploaded with it. */
  photos: z.number(),
  fetchPhotos: z.boolean(),
  missing: z.enum(MISSING_CHOICES),
  revision: z.number(),
  /** Null while the file is being compared with the stock. */
  counts: countsSchema.nullable(),
  total: z.number(),
  published: z.number(),
  /** Imported, but waiting for a moderator. */
  held: z.number(),
  /** Rows that changed nothing, whether they were left out or the same as their ad. */
  skipped: z.number(),
  /** Before the import, what the first rows would become. After it, the first rows left out. */
  rows: z.array(z.union([rejectedRowSchema, previewAdSchema])),
});
export type CsvImport = z.infer<typeof csvImportSchema>;

const adValuesSchema = listingSchema
  .pick({ title: true, description: true, price: true, category: true, attributes: true })
  .extend({
    ...previewAdSchema.pick({ city: true, district: true, locality: true }).shape,
    photos: z.array(z.string()),
    reference: z.string().nullable(),
    status: z.enum(STANDINGS),
  });
/** All of an ad that a file can set. */
export type AdValues = z.infer<typeof adValuesSchema>;

export const rowListSchema = z.enum(ROW_LISTS);

export const importedRowSchema = z.object({
  /** Null for an ad that the file lacks. */
  row: z.number().nullable(),
  title: z.string(),
  before: adValuesSchema.optional(),
  after: adValuesSchema.optional(),
  /** The fields and attributes in which `after` differs from `before`. */
  changed: z.array(z.string()),
  /** Why it is left out, and what it is warned about. */
  notes: z.array(z.string()),
});
export type ImportedRow = z.infer<typeof importedRowSchema>;
