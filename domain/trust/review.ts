import { z } from 'zod';
import { NOTE_MAX_LENGTH } from '../limits.ts';
import { publicUserSchema } from '../users/user.ts';
import { idSchema, text, timeSchema } from '../validation/fields.ts';

export const newReviewSchema = z.object({
  conversationId: idSchema,
  rating: z.number().int().min(1).max(5),
  text: text({ max: NOTE_MAX_LENGTH }).default(''),
});
export type NewReview = z.infer<typeof newReviewSchema>;

export const reviewSchema = z.object({
  id: z.string(),
  author: publicUserSchema,
  authorRole: z.enum(['buyer', 'seller']),
  listingTitle: z.string(),
  rating: z.number(),
  text: z.string(),
  reply: z.string().nullable(),
  createdAt: timeSchema,
});
export type Review = z.infer<typeof reviewSchema>;
