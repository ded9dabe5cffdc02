import { z } from 'zod';
import { LOCALITY_MAX_LENGTH } from '../limits.ts';
import type { Names } from '../locales.ts';
import { nameKey } from '../text/names.ts';
import { text } from '../validation/fields.ts';
import { CATEGORY_ICONS } from './category-icons.ts';

// The parts of a market, as the admin routes and the site file both take them.

export const MAX_CATEGORIES = 1000;
export const MAX_PLACES = 20_000;
export const MAX_DISTRICTS_PER_PLACE = 1000;
export const MAX_ATTRIBUTES_PER_CATEGORY = 40;
export const MAX_OPTIONS = 500;
export const MAX_WORDS = 100;
const LARGEST_NUMBER = 1e12;

/** An attribute's id heads a column of stock files, beside these. */
const AD_COLUMNS =
  'id title description price category city district reference photos status created link';

export function isReservedForAds(id: string): boolean {
  return AD_COLUMNS.split(' ').includes(id) || id in Object.prototype;
}

export const entryIdSchema = z
  .string()
  .refine((id) => /^[a-zA-Z\d]+(?:[-_][a-zA-Z\d]+)*$/.test(id) && id.length <= 80, 'bad_id');

const nameSchema = text({ max: LOCALITY_MAX_LENGTH });

/** A language that is left out takes the name that another has. */
export function completeNames({ en, fr, ar }: Partial<Names>): Names {
  const shared = fr || en || ar || '';
  return { en: en || shared, fr: fr || shared, ar: ar || shared };
}

/** For symbols and units, such as '%', which need hold no letter. */
export const labelsSchema = z
  .strictObject({ en: nameSchema, fr: nameSchema, ar: nameSchema })
  .partial()
  .transform(completeNames)
  .refine(({ en }) => en, 'required');

export const namesSchema = labelsSchema.refine(
  (names) => Object.values(names).every(nameKey),
  'required',
);

export const wordsSchema = z.array(text({ min: 1, max: LOCALITY_MAX_LENGTH })).max(MAX_WORDS);
export const iconSchema = z
  .string()
  .refine((icon) => CATEGORY_ICONS.includes(icon), 'unknown_icon');
export const latitudeSchema = z.number().min(-90).max(90).nullable();
export const longitudeSchema = z.number().min(-180).max(180).nullable();

/** Without an id, an attribute or option gets one from its name. */
const named = z.strictObject({ id: entryIdSchema.optional(), names: namesSchema });
const attribute = named.extend({
  id: entryIdSchema.refine((id) => !isReservedForAds(id), 'reserved_id').optional(),
  onCard: z.boolean().default(false),
});
const bound = z.number().min(0).max(LARGEST_NUMBER);

const attributeSchema = z.discriminatedUnion('kind', [
  attribute.extend({
    kind: z.literal('choice'),
    options: z
      .array(named.extend({ aliases: wordsSchema.optional() }))
      .min(1)
      .max(MAX_OPTIONS),
  }),
  attribute.extend({ kind: z.literal('boolean') }),
  attribute
    .extend({
      kind: z.literal('number'),
      min: bound.default(0),
      max: bound.default(1e9),
      decimals: z.number().int().min(0).max(2).default(0),
      unit: labelsSchema.optional(),
    })
    .refine(({ min, max }) => min <= max, { error: 'below_minimum', path: ['max'] }),
  attribute.extend({
    kind: z.literal('text'),
    maxLength: z.number().int().min(1).max(100).default(60),
  }),
]);
export type AttributeInput = z.infer<typeof attributeSchema>;

export const attributesSchema = z.array(attributeSchema).max(MAX_ATTRIBUTES_PER_CATEGORY);
