import { z } from 'zod';
import { NOTE_MAX_LENGTH } from '../limits.ts';
import { idSchema, text } from '../validation/fields.ts';

export const newReportSchema = z.object({
  subject: z.enum(['listing', 'user', 'message', 'review']),
  subjectId: idSchema,
  reason: z.enum(['scam', 'prohibited', 'offensive', 'spam', 'wrong_details', 'other']),
  details: text({ max: NOTE_MAX_LENGTH }).default(''),
});
export type NewReport = z.infer<typeof newReportSchema>;
