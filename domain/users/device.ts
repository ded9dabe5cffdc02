import { z } from 'zod';
import { timeSchema } from '../validation/fields.ts';

/** A place where an account is logged in. */
export const deviceSchema = z.object({
  id: z.string(),
  userAgent: z.string(),
  /** The one that asks. */
  current: z.boolean(),
  createdAt: timeSchema,
  /** Its last token refresh. */
  lastUsedAt: timeSchema,
});
export type Device = z.infer<typeof deviceSchema>;
