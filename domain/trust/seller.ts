import { z } from 'zod';
import { publicShopSchema } from '../shops/shop.ts';
import { phoneWaysSchema, publicUserSchema, shopMarksSchema } from '../users/user.ts';
import { timeSchema } from '../validation/fields.ts';

export const sellerSchema = publicUserSchema.extend({
  ...shopMarksSchema.shape,
  city: z.string().nullable(),
  memberSince: timeSchema,
  emailConfirmed: z.boolean(),
  /** A code sent to the number that buyers get came back. */
  phoneConfirmed: z.boolean(),
  /** The median wait for a first answer, or null until there are enough answers to tell. */
  replyMinutes: z.number().nullable(),
  rating: z.number().nullable(),
  reviewCount: z.number(),
  /** Only for staff, since to others a suspended account has no page. */
  suspension: z.object({ reason: z.string().nullable(), mayRestore: z.boolean() }).optional(),
});
export type Seller = z.infer<typeof sellerSchema>;

export const storefrontSchema = publicShopSchema.extend({
  seller: sellerSchema,
  phoneWays: phoneWaysSchema.nullable(),
});
export type Storefront = z.infer<typeof storefrontSchema>;
