import { z } from 'zod';
import { photoSchema } from '../photos/photo-schema.ts';
import { phoneWaysSchema, publicUserSchema, shopMarksSchema } from '../users/user.ts';
import { timeSchema } from '../validation/fields.ts';
import { LISTING_STATUSES } from './listing-status.ts';

export const listingSchema = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  /** In the site's currency, or null for 'on request'. */
  price: z.number().nullable(),
  category: z.string(),
  /** A place id, or 'other' with the typed name in `locality`. */
  city: z.string(),
  /** A district id. Without one, `locality` may keep the name that was typed for it. */
  district: z.string().nullable(),
  locality: z.string().nullable(),
  attributes: z.record(z.string(), z.union([z.string(), z.number()])),
  photos: z.array(photoSchema),
  /** What the shop calls it in its stock files. Only the owner is given it. */
  reference: z.string().optional(),
  /** Rises with every edit. */
  version: z.number(),
  status: z.enum(LISTING_STATUSES),
  /** Why it was rejected or deactivated: a code that the catalogues word, or a moderator's text. */
  statusReason: z.string().nullable(),
  takenDown: z.boolean(),
  verified: z.boolean(),
  reserved: z.boolean(),
  demo: z.boolean(),
  seller: publicUserSchema.extend({
    ...shopMarksSchema.shape,
    hasPhone: z.boolean(),
    phoneWays: phoneWaysSchema.nullable(),
    memberSince: timeSchema,
  }),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  /** When it was last approved or renewed. */
  publishedAt: timeSchema.nullable(),
  expiresAt: timeSchema.nullable(),
  /** Set when its seller has paid to lift it since `publishedAt`. It then ranks by this time. */
  bumpedAt: timeSchema.optional(),
  featuredUntil: timeSchema.optional(),
});
export type Listing = z.infer<typeof listingSchema>;

/** A favourite is named by its listing's id. */
export const favouriteSchema = z.object({
  id: z.string(),
  listing: listingSchema,
  createdAt: timeSchema,
});
export type Favourite = z.infer<typeof favouriteSchema>;
