import { z } from 'zod';
import { listingSchema } from '../listings/listing.ts';
import { ROLES } from '../users/roles.ts';
import { publicUserSchema } from '../users/user.ts';
import { timeSchema } from '../validation/fields.ts';
import { newReportSchema } from './report.ts';

const history = {
  /** Each is a code, with what was found after a colon where there is more to say. */
  holds: z.array(z.string()),
  /** The ad as it was before the edits that no moderator has accepted, if there are any. */
  beforeEdit: listingSchema.optional(),
};

export const heldListingSchema = z.object({ id: z.string(), listing: listingSchema, ...history });
export type HeldListing = z.infer<typeof heldListingSchema>;

export const takenDownSchema = listingSchema.extend(history);
export type TakenDownListing = z.infer<typeof takenDownSchema>;

/** The ids of the ads that were decided, and for each of the others the code of an error. */
export const decidedSchema = z.object({
  data: z.array(z.string()),
  skipped: z.array(z.object({ id: z.string(), code: z.string() })),
});
export type Decision = z.infer<typeof decidedSchema>;

export const reportSchema = newReportSchema.extend({
  id: z.string(),
  reporter: publicUserSchema,
  accused: publicUserSchema,
  excerpt: z.string(),
  hasThread: z.boolean(),
  /** False for a report against the caller, if they have a colleague. */
  mayDecide: z.boolean(),
  /** Whether the caller could suspend the accused now. */
  maySuspend: z.boolean(),
  outcome: z.enum(['upheld', 'dismissed']).nullable(),
  createdAt: timeSchema,
});
export type Report = z.infer<typeof reportSchema>;

export const resolutionSchema = z.object({
  outcome: z.enum(['upheld', 'dismissed']),
  /** Take the reported ad or storefront down, or remove the reported review. */
  remove: z.boolean().default(false),
  suspend: z.boolean().default(false),
});
export type Resolution = z.infer<typeof resolutionSchema>;

export const managedUserSchema = publicUserSchema.extend({
  email: z.string(),
  loginPhone: z.string().nullable(),
  loginPhoneProved: z.boolean(),
  role: z.enum(ROLES),
  pro: z.boolean(),
  suspended: z.boolean(),
  suspensionReason: z.string().nullable(),
  createdAt: timeSchema,
});
export type ManagedUser = z.infer<typeof managedUserSchema>;

export const auditEntrySchema = z.object({
  id: z.string(),
  actor: publicUserSchema,
  /** If true, `actor` is a stand-in with an empty id. */
  fromCommandLine: z.boolean(),
  action: z.string(),
  subjectId: z.string().nullable(),
  subject: z.string(),
  note: z.string().nullable(),
  /** The report that it answers, unless that was erased with its reporter's account. */
  report: reportSchema.optional(),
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
