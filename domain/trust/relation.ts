import { z } from 'zod';
import { publicUserSchema } from '../users/user.ts';
import { timeSchema } from '../validation/fields.ts';

/** A follow or a block, named by the other user's id. */
export const relationSchema = z.object({
  id: z.string(),
  user: publicUserSchema,
  createdAt: timeSchema,
});
export type Relation = z.infer<typeof relationSchema>;
