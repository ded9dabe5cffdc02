import { z } from 'zod';
import { MESSAGE_MAX_LENGTH, NAME_MAX_LENGTH } from '../limits.ts';
import { LOCALES } from '../locales.ts';
import { eitherOf, emailSchema, givenPhoneSchema, orEmpty } from '../users/account-input.ts';
import { text, timeSchema } from '../validation/fields.ts';

/** Each is worded as `contact.topics.<topic>`. */
export const CONTACT_TOPICS = ['question', 'account', 'safety', 'privacy', 'problem'] as const;

export const newContactMessageSchema = z
  .object({
    name: text({ min: 1, max: NAME_MAX_LENGTH }),
    email: orEmpty(emailSchema),
    phone: orEmpty(givenPhoneSchema).describe('May stand in place of `email`'),
    topic: z.enum(CONTACT_TOPICS).default('question'),
    message: text({ min: 1, max: MESSAGE_MAX_LENGTH }),
  })
  .superRefine(eitherOf('email', 'phone'));

export const contactMessageSchema = z.object({
  id: z.string(),
  /** The account that was signed in, if any. The name and address are only what was typed. */
  userId: z.string().nullable(),
  name: z.string(),
  /** Empty if the answer should go to `phone`. */
  email: z.string(),
  phone: z.string().nullable(),
  topic: z.enum(CONTACT_TOPICS),
  message: z.string(),
  /** The language to answer in. */
  locale: z.enum(LOCALES),
  createdAt: timeSchema,
  handled: z.boolean(),
});
export type ContactMessage = z.infer<typeof contactMessageSchema>;
