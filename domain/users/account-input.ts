import { z } from 'zod';
import { EMAIL_MAX_LENGTH, NAME_MAX_LENGTH, PASSWORD_LENGTH, USERNAME_LENGTH } from '../limits.ts';
import { LOCALES } from '../locales.ts';
import { notificationChoicesSchema } from '../notifications/notification.ts';
import { identifier, idSchema, text, withLength } from '../validation/fields.ts';

const usernameSchema = identifier(USERNAME_LENGTH).refine(
  (username) => /^[\p{L}\p{Nd}_.-][\p{L}\p{M}\p{Nd}_.-]*$/u.test(username),
  'bad_username',
);

export const emailSchema = identifier({ min: 1, max: EMAIL_MAX_LENGTH }).refine(
  (email) => /^[^\s\p{C}@<>(),;:"\\]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]+$/u.test(email),
  'bad_email',
);

export const passwordSchema = withLength(z.string(), PASSWORD_LENGTH);

/** A password to check, not to set: a wrong one is wrong whatever its length. */
const givenPasswordSchema = withLength(z.string(), { min: 1, max: PASSWORD_LENGTH.max });

/** As typed. The server reads it as a number; empty means none. */
const phoneSchema = identifier({ max: 40 }).nullable();

export const registrationSchema = z.object({
  username: usernameSchema,
  email: emailSchema,
  phone: phoneSchema.optional(),
  password: passwordSchema,
});
export type Registration = z.input<typeof registrationSchema>;

export const loginSchema = z.object({
  email: identifier({ min: 1, max: EMAIL_MAX_LENGTH }),
  password: givenPasswordSchema,
});
export type Login = z.input<typeof loginSchema>;

export const passwordChangeSchema = z.object({
  currentPassword: givenPasswordSchema,
  password: passwordSchema,
});

export const emailChangeSchema = z.object({ email: emailSchema, password: givenPasswordSchema });

export const accountDeletionSchema = z.object({ password: givenPasswordSchema });

export const profileChangesSchema = z
  .object({
    username: usernameSchema,
    name: text({ max: NAME_MAX_LENGTH }).nullable(),
    /** A photo's id. */
    avatar: idSchema.nullable(),
    city: text({ max: 80 }).nullable(),
    phone: phoneSchema,
    showPhone: z.boolean(),
    locale: z.enum(LOCALES),
    /** Merged into the stored choices. */
    notificationChoices: notificationChoicesSchema,
  })
  .partial();
export type ProfileChanges = z.input<typeof profileChangesSchema>;
