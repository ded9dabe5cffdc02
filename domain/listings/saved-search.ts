import { z } from 'zod';
import { timeSchema } from '../validation/fields.ts';

export const savedSearchSchema = z.object({
  id: z.string(),
  /** The query string of /browse, without its question mark. */
  query: z.string(),
  createdAt: timeSchema,
});
export type SavedSearch = z.infer<typeof savedSearchSchema>;
