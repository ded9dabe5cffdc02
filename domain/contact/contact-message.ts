import { z } from 'zod';
import { MESSAGE_MAX_LENGTH, NAME_MAX_LENGTH } from '../limits.ts';
import { LOCALES } from '../locales.ts';
import { emailSchema } from '../users/account-input.ts';
import { text, timeSchema } from '../validation/fields.ts';

/** Each is worded as `contact.topics.<topic>`. */
export const CONTACT_TOPICS = ['question', 'account', 'safety', 'privacy', 'problem'] as const;

export const newContactMessageSchema = z.object({
  name: text({ min: 1, max: NAME_MAX_LENGTH }),
  email: emailSchema,
  topic: z.enum(CONTACT_TOPICS).default('question'),
  message: text({ min: 1, max: MESSAGE_MAX_LENGTH }),
});

export const contactMessageSchema = z.object({
  id: z.string(),
  /** The account that was signed in, if any. The name and address are only what was typed. */
  userId: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  topic: z.enum(CONTACT_TOPICS),
  message: z.string(),
  /** The language to answer in. */
  locale: z.enum(LOCALES),
  createdAt: timeSchema,
  handled: z.boolean(),
});
export type ContactMessage = z.infer<typeof contactMessageSchema>;
