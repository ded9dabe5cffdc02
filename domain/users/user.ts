import { z } from 'zod';
import { LOCALES } from '../locales.ts';
import { notificationChoicesSchema } from '../notifications/notification.ts';
import { photoSchema } from '../photos/photo-schema.ts';
import { shopLinkSchema, shopSchema } from '../shops/shop.ts';
import { timeSchema } from '../validation/fields.ts';
import { ROLES } from './roles.ts';

/** What anyone may know of an account. A deleted account has an empty username. */
export const publicUserSchema = z.object({
  id: z.string(),
  username: z.string(),
  name: z.string().nullable(),
  avatar: photoSchema.nullable(),
  deleted: z.boolean(),
});
export type PublicUser = z.infer<typeof publicUserSchema>;

/** What marks a seller as a shop. A device may hold a copy from before these fields. */
export const shopMarksSchema = z.object({
  /** Staff vouch that this is a business. */
  pro: z.boolean().optional(),
  /** Only while its storefront is published. */
  shop: shopLinkSchema.optional(),
});
export type ShopMarks = z.infer<typeof shopMarksSchema>;

export const phoneWaysSchema = z.object({
  call: z.boolean(),
  whatsApp: z.boolean(),
  guests: z.boolean(),
});

/** An account as its owner sees it. */
export const userSchema = publicUserSchema.omit({ deleted: true }).extend({
  role: z.enum(ROLES),
  /** Empty for an account that has none. */
  email: z.string(),
  emailConfirmed: z.boolean(),
  /** It has no password, so a texted code confirms its changes. */
  codeOnly: z.boolean(),
  /** The number that signs in. */
  loginPhone: z.string().nullable(),
  loginPhoneProved: z.boolean(),
  /** The number for buyers. It opens no account. */
  phone: z.string().nullable(),
  showPhone: z.boolean(),
  /** Null until the user has been asked. */
  phoneChoices: phoneWaysSchema.nullable(),
  city: z.string().nullable(),
  locale: z.enum(LOCALES),
  /** False while `locale` is only what the browser asked for at sign-up. */
  localeChosen: z.boolean(),
  notificationChoices: notificationChoicesSchema,
  shop: shopSchema.optional(),
  createdAt: timeSchema,
});
export type User = z.infer<typeof userSchema>;

export const tokensSchema = z.object({
  user: userSchema,
  accessToken: z.string(),
  refreshToken: z.string(),
});
export type Tokens = z.infer<typeof tokensSchema>;
