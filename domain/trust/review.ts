import { z } from 'zod';
import { NOTE_MAX_LENGTH } from '../limits.ts';
import { idSchema, text } from '../validation/fields.ts';

export const newReviewSchema = z.object({
  conversationId: idSchema,
  rating: z.number().int().min(1).max(5),
  text: text({ max: NOTE_MAX_LENGTH }).default(''),
});
export type NewReview = z.infer<typeof newReviewSchema>;
