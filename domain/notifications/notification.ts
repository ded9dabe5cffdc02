import { z } from 'zod';
import { timeSchema } from '../validation/fields.ts';
import { CHANNELS, NOTIFICATION_TYPES } from './notification-types.ts';

const valuesSchema = z.record(z.string(), z.union([z.string(), z.number()]));

export const notificationSchema = z.object({
  id: z.string(),
  /** One of NOTIFICATION_TYPES, or any name given to POST /api/notifications. */
  type: z.string(),
  read: z.boolean(),
  createdAt: timeSchema,
  /** In the account's language. The app words `type` and `values` in the language on screen. */
  title: z.string(),
  message: z.string(),
  /** Null in a summary, and when the title and message were written by a person. */
  values: valuesSchema.nullable(),
  /** In a summary: `count`, the number of its ads, and the values of the latest. */
  summary: valuesSchema.optional(),
  listingId: z.string().nullable(),
  conversationId: z.string().nullable(),
  /** A path of the app to open in place of the listing. */
  link: z.string().nullable(),
});
export type Notification = z.infer<typeof notificationSchema>;

export interface NotificationStats {
  total: number;
  unread: number;
}

export const notificationChoicesSchema = z.partialRecord(
  z.enum(NOTIFICATION_TYPES),
  z.partialRecord(z.enum(CHANNELS), z.boolean()),
);
