import { z } from 'zod';

export const mappingSchema = z
  .array(z.string().nullable())
  .refine(
    (mapping) => new Set(mapping.filter(Boolean)).size === mapping.filter(Boolean).length,
    'field_used_twice',
  );

const rejectedRowSchema = z.object({ row: z.number(), title: z.string(), reason: z.string() });
const previewAdSchema = z.object({
  row: z.number(),
  title: z.string(),
  price: z.number().nullable(),
  category: z.string(),
  city: z.string(),
  district: z.string().nullable(),
  locality: z.string().nullable(),
});

/** An account's latest uploaded file. */
export const csvImportSchema = z.object({
  id: z.string(),
  state: z.enum(['preview', 'running', 'done']),
  columns: z.array(z.object({ header: z.string(), example: z.string() })),
  mapping: mappingSchema,
  total: z.number(),
  published: z.number(),
  /** Imported, but waiting for a moderator. */
  held: z.number(),
  skipped: z.number(),
  /** Before the import, what the first rows would become. After it, the first rows left out. */
  rows: z.array(z.union([rejectedRowSchema, previewAdSchema])),
});
export type CsvImport = z.infer<typeof csvImportSchema>;
