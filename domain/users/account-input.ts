import { z } from 'zod';
import {
  EMAIL_MAX_LENGTH,
  NAME_MAX_LENGTH,
  PASSWORD_LENGTH,
  SMS_CODE_DIGITS,
  USERNAME_LENGTH,
} from '../limits.ts';
import { LOCALES } from '../locales.ts';
import { notificationChoicesSchema } from '../notifications/notification.ts';
import { fold } from '../text/fold.ts';
import { identifier, idSchema, text, withLength } from '../validation/fields.ts';
import { phoneWaysSchema } from './user.ts';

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
export const givenPhoneSchema = identifier({ min: 1, max: 40 });

export const nameSchema = text({ min: 1, max: NAME_MAX_LENGTH });

/** A form sends a field that was left empty. */
export const orEmpty = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' || value === null ? undefined : value), schema.optional());

/** For `superRefine`: asks for the first field when neither is given. */
export const eitherOf =
  <Field extends string>(first: Field, second: Field) =>
  (input: Partial<Record<Field, unknown>>, context: z.RefinementCtx) => {
    if (!input[first] && !input[second]) {
      context.addIssue({ code: 'custom', message: 'required', path: [first] });
    }
  };

/** Checks the pairs even if another field is missing, so that one answer names every problem. */
const ON_ANY_OBJECT = {
  when: ({ value }: { value: unknown }) => typeof value === 'object' && value !== null,
};

export const emailRegistrationSchema = z.object({
  username: usernameSchema,
  email: emailSchema,
  phone: phoneSchema.optional(),
  password: passwordSchema,
});

export const registrationSchema = emailRegistrationSchema
  .extend({
    username: orEmpty(usernameSchema).describe('Made from `name` if left out'),
    name: orEmpty(nameSchema),
    email: orEmpty(emailSchema).describe('May be left out if `phone` is given'),
  })
  .superRefine(eitherOf('username', 'name'), ON_ANY_OBJECT)
  .superRefine(eitherOf('email', 'phone'), ON_ANY_OBJECT);
export type Registration = z.output<typeof registrationSchema>;

export const passwordLoginSchema = z.object({
  email: identifier({ min: 1, max: EMAIL_MAX_LENGTH }).describe('An address, or a phone number'),
  password: givenPasswordSchema,
});

export const loginSchema = passwordLoginSchema
  .partial({ email: true })
  .extend({ phone: givenPhoneSchema.optional(), remember: z.boolean().optional() })
  .superRefine(eitherOf('email', 'phone'), ON_ANY_OBJECT);
export type Login = z.input<typeof loginSchema>;

/** In digits of any script, with or without spaces. */
export const smsCodeSchema = z
  .string()
  .overwrite((typed) => fold(typed).replace(/[\s-]/g, ''))
  .refine((code) => code.length === SMS_CODE_DIGITS && /^\d+$/.test(code), 'bad_code');

export const codeRequestSchema = z.object({
  phone: givenPhoneSchema,
  ticket: text({ max: 100 })
    .optional()
    .describe(
      'A random value. The code then works only with it, so no stranger can use up its guesses',
    ),
});

export const codeSignInSchema = codeRequestSchema.extend({
  code: smsCodeSchema,
  name: orEmpty(nameSchema).describe('Needed after the answer `name_required`'),
  remember: z.boolean().optional(),
});
export type CodeSignIn = z.output<typeof codeSignInSchema>;

/** What shows that the owner is asking: the current password, or a code from POST /users/code. */
const proof = { password: givenPasswordSchema.optional(), code: smsCodeSchema.optional() };

export const passwordChangeSchema = z.object({
  currentPassword: proof.password,
  code: proof.code,
  password: passwordSchema,
});

export const emailChangeSchema = z.object({ email: emailSchema, ...proof });

export const phoneChangeSchema = z.object({
  phone: givenPhoneSchema,
  phoneCode: smsCodeSchema
    .optional()
    .describe('Sent to `phone`. Needed on a site that sends codes'),
  ...proof,
});
export type PhoneChange = z.output<typeof phoneChangeSchema>;

export const accountDeletionSchema = z.object(proof);

export const profileChangesSchema = z
  .object({
    username: usernameSchema,
    name: text({ max: NAME_MAX_LENGTH }).nullable(),
    /** A photo's id. */
    avatar: idSchema.nullable(),
    city: text({ max: 80 }).nullable(),
    phone: phoneSchema,
    showPhone: z.boolean(),
    /** Sets `showPhone` too. */
    phoneChoices: phoneWaysSchema,
    locale: z.enum(LOCALES),
    /** Merged into the stored choices. */
    notificationChoices: notificationChoicesSchema,
  })
  .partial();
export type ProfileChanges = z.input<typeof profileChangesSchema>;
