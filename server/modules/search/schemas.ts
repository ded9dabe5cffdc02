import { z } from 'zod';
import { LISTINGS_PER_PAGE, LOCALITY_MAX_LENGTH, QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { listingSchema } from '#domain/listings/listing.ts';
import { SORTS } from '#domain/listings/search-query.ts';
import { pointOf } from '#domain/market/distance.ts';
import { pageQuery, text } from '#domain/validation/fields.ts';

const MOST_PARAMETERS = 40;
const DISTRICTS_MAX_LENGTH = 1000;

/** A form sent without JavaScript leaves its unused fields empty. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' ? undefined : value), schema.optional());

export const wordsSchema = optional(text({ max: QUERY_MAX_LENGTH }));
export const nameSchema = optional(text({ max: LOCALITY_MAX_LENGTH }));
const amountSchema = optional(z.coerce.number().min(0));

export const searchParametersSchema = pageQuery(LISTINGS_PER_PAGE)
  .extend({
    q: wordsSchema,
    category: nameSchema,
    city: nameSchema,
    district: optional(text({ max: DISTRICTS_MAX_LENGTH })).describe(
      'Ids or names, parted by commas',
    ),
    seller: nameSchema,
    shop: nameSchema.describe('The NAME of /shop/NAME, in place of `seller`'),
    minPrice: amountSchema,
    maxPrice: amountSchema,
    withPhoto: optional(z.enum(['true', 'false'])),
    near: optional(z.string().refine(pointOf)).describe('latitude,longitude'),
    radius: amountSchema.describe('Kilometres around `near`, or else around `city`'),
    showcase: optional(z.enum(['true', 'false'])).describe(
      'One page in which sellers take turns and photos come first',
    ),
    counted: optional(z.enum(['true', 'false'])).describe(
      "False keeps it out of the operator's figures",
    ),
    sort: optional(z.enum(SORTS)),
  })
  .catchall(z.unknown())
  .refine((parameters) => Object.keys(parameters).length <= MOST_PARAMETERS);

const countsSchema = z.array(
  z.object({ value: z.string(), count: z.number(), capped: z.boolean().optional() }),
);

export const searchResultsSchema = z.object({
  data: z.array(listingSchema),
  featured: z.array(listingSchema),
  nextCursor: z.string().nullable(),
  total: z.number(),
  totalCapped: z.boolean(),
  facets: z.object({
    category: countsSchema,
    mainCategory: z.string().optional(),
    city: countsSchema,
    district: countsSchema.optional(),
    price: countsSchema,
    withPhoto: z.number(),
    attributes: z.record(z.string(), countsSchema),
  }),
  place: z.string().optional(),
  readings: z
    .array(
      z.object({
        kind: z.string(),
        value: z.string(),
        typed: z.string().optional(),
        without: z.string(),
      }),
    )
    .optional(),
  synonymsVersion: z.number().optional(),
  highlights: z.record(z.string(), z.array(z.array(z.number()))).optional(),
  help: z
    .object({
      spelling: z.string().optional(),
      drop: z.array(
        z.object({ filter: z.string(), total: z.number(), capped: z.boolean().optional() }),
      ),
    })
    .optional(),
});
