import { z } from 'zod';
import { listingSchema } from '../listings/listing.ts';
import { ROLES } from '../users/roles.ts';
import { publicUserSchema } from '../users/user.ts';
import { timeSchema } from '../validation/fields.ts';
import { newReportSchema } from './report.ts';

export const heldListingSchema = z.object({
  id: z.string(),
  listing: listingSchema,
  /** Each is a code, with what was found after a colon where there is more to say. */
  holds: z.array(z.string()),
});
export type HeldListing = z.infer<typeof heldListingSchema>;

export const reportSchema = newReportSchema.extend({
  id: z.string(),
  reporter: publicUserSchema,
  accused: publicUserSchema,
  excerpt: z.string(),
  hasThread: z.boolean(),
  outcome: z.enum(['upheld', 'dismissed']).nullable(),
  createdAt: timeSchema,
});
export type Report = z.infer<typeof reportSchema>;

export const resolutionSchema = z.object({
  outcome: z.enum(['upheld', 'dismissed']),
  /** Take the reported ad down, or remove the reported review. */
  remove: z.boolean().default(false),
  suspend: z.boolean().default(false),
});
export type Resolution = z.infer<typeof resolutionSchema>;

export const managedUserSchema = publicUserSchema.extend({
  email: z.string(),
  role: z.enum(ROLES),
  suspended: z.boolean(),
  createdAt: timeSchema,
});
export type ManagedUser = z.infer<typeof managedUserSchema>;

export const auditEntrySchema = z.object({
  id: z.string(),
  actor: publicUserSchema,
  action: z.string(),
  subjectId: z.string().nullable(),
  subject: z.string(),
  note: z.string().nullable(),
  createdAt: timeSchema,
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export const siteStatsSchema = z.object({
  waiting: z.number(),
  oldestWaitingSince: timeSchema.nullable(),
  openReports: z.number(),
  days: z.array(
    z.object({
      day: z.string(),
      signUps: z.number(),
      ads: z.number(),
      messages: z.number(),
      /** The mean wait of the ads that left the queue that day. */
      queueMinutes: z.number(),
    }),
  ),
});
export type SiteStats = z.infer<typeof siteStatsSchema>;
