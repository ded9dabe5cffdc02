import { z } from 'zod';
import { photoSchema } from '../photos/photo-schema.ts';
import { identifier, idSchema, text } from '../validation/fields.ts';
import { PERIODS_PER_DAY, WEEKDAYS } from './opening-hours.ts';

export const HANDLE_LENGTH = { min: 3, max: 40 };
export const MOST_SAVED_REPLIES = 20;
const REPLY_MAX_LENGTH = 500;

export const AWAY_TIMES = ['never', 'closed', 'always'] as const;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const clockTimeSchema = z
  .string()
  .refine((time) => /^([01]\d|2[0-3]):[0-5]\d$/.test(time), 'bad_time');
const periodSchema = z.object({
  day: z.enum(WEEKDAYS),
  opens: clockTimeSchema,
  closes: clockTimeSchema,
});

/** What leads to a storefront from an ad or a seller's page. */
export const shopLinkSchema = z.object({
  /** The NAME of /shop/NAME. */
  handle: z.string(),
  name: z.string(),
  logo: photoSchema.nullable(),
});
export type ShopLink = z.infer<typeof shopLinkSchema>;

export const publicShopSchema = shopLinkSchema.extend({
  cover: photoSchema.nullable(),
  description: z.string(),
  address: z.string(),
  hours: z.array(periodSchema),
});

/** A shop as its owner sees it. Saved replies and the away message need no published storefront. */
export const shopSchema = publicShopSchema.extend({
  published: z.boolean(),
  /** A moderator has emptied the storefront, and its owner has not published it since. */
  takenDown: z.boolean(),
  /** The clock that `hours` are read on. */
  timeZone: z.string(),
  replies: z.array(z.string()),
  awayWhen: z.enum(AWAY_TIMES),
  awayText: z.string(),
});
export type Shop = z.infer<typeof shopSchema>;

export const shopChangesSchema = z
  .object({
    published: z.boolean(),
    handle: identifier(HANDLE_LENGTH)
      .toLowerCase()
      .refine((handle) => /^[a-z\d]+(-[a-z\d]+)*$/.test(handle), 'bad_handle'),
    name: text({ min: 2, max: 60 }),
    /** Both are photos' ids. */
    logo: idSchema.nullable(),
    cover: idSchema.nullable(),
    description: text({ max: 2000 }),
    address: text({ max: 200 }),
    hours: z.array(periodSchema).max(WEEKDAYS.length * PERIODS_PER_DAY),
    timeZone: identifier({ max: 60 }).refine(isTimeZone),
    replies: z.array(text({ min: 1, max: REPLY_MAX_LENGTH })).max(MOST_SAVED_REPLIES),
    awayWhen: z.enum(AWAY_TIMES),
    awayText: text({ max: REPLY_MAX_LENGTH }),
  })
  .partial();
export type ShopChanges = z.input<typeof shopChangesSchema>;
