import { z } from 'zod';
import { NOTE_MAX_LENGTH } from '../limits.ts';
import { idSchema, text } from '../validation/fields.ts';
import { REPORT_REASONS } from './report-reasons.ts';

export const newReportSchema = z.object({
  subject: z.enum(['listing', 'user', 'message', 'review', 'shop']),
  subjectId: idSchema,
  reason: z.enum(REPORT_REASONS),
  details: text({ max: NOTE_MAX_LENGTH }).default(''),
});
export type NewReport = z.infer<typeof newReportSchema>;
