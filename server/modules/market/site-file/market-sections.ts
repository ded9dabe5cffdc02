import { isSupportedCountry } from 'libphonenumber-js/max';
import { z } from 'zod';
import { OTHER_CATEGORY } from '#domain/market/categories.ts';
import { DEFAULT_ICON } from '#domain/market/category-icons.ts';
import type { Attribute, Category, Entry } from '#domain/market/market.ts';
import { OTHER_PLACE } from '#domain/market/places.ts';
import {
  attributesSchema,
  entryIdSchema,
  iconSchema,
  labelsSchema,
  latitudeSchema,
  longitudeSchema,
  MAX_CATEGORIES,
  MAX_DISTRICTS_PER_PLACE,
  MAX_PLACES,
  namesSchema,
  wordsSchema,
} from '#domain/market/schemas.ts';
import { attributeFault, identified } from '../categories/attribute-ids.ts';

type Path = (string | number)[];

function fault(context: z.RefinementCtx, path: Path, message: string): void {
  context.addIssue({ code: 'custom', path, message });
}

/** An id, current or former, stands for one thing. */
function checkIds(context: z.RefinementCtx, entries: [Entry, Path][], reserved: string[] = []) {
  const seen = new Set(reserved);
  for (const [{ id, formerIds }, path] of entries) {
    const ids = [[id, 'id'], ...formerIds.map((each, at) => [each, 'formerIds', at])];
    for (const [each, ...field] of ids) {
      if (seen.size === seen.add(String(each).toLowerCase()).size)
        fault(context, [...path, ...field], 'id_repeated');
    }
  }
}

const entry = z.strictObject({
  id: entryIdSchema,
  names: namesSchema,
  formerIds: z.array(entryIdSchema).default([]),
});

const categorySchema = entry.extend({
  parentId: entryIdSchema.nullable().default(null),
  icon: iconSchema.default(DEFAULT_ICON),
  searchWords: wordsSchema.default([]),
  retired: z.boolean().default(false),
  attributes: attributesSchema.default([]),
});

const categoriesSchema = z
  .array(categorySchema)
  .max(MAX_CATEGORIES)
  .transform((given, context): Category[] => {
    checkIds(
      context,
      given.map((category, at) => [category, [at]]),
    );
    const known = new Map<string, Attribute>();
    return given.map((category, at) => {
      const parent = given.find(({ id }) => id === category.parentId);
      if (category.parentId && !parent) fault(context, [at, 'parentId'], 'unknown_parent');
      else if (parent?.parentId) fault(context, [at, 'parentId'], 'two_levels');
      const hidesOther = category.id === OTHER_CATEGORY && (category.retired || category.parentId);
      if (hidesOther || category.formerIds.includes(OTHER_CATEGORY))
        fault(context, [at], 'other_category_stays');

      const attributes = identified(category.attributes, [...known.values()]);
      const problem = attributeFault(attributes, [...known.values()]);
      if (problem) fault(context, [at, 'attributes', ...problem.path], problem.code);
      for (const attribute of attributes) known.set(attribute.id, attribute);
      return { ...category, attributes };
    });
  });

const districtSchema = entry.extend({ aliases: wordsSchema.default([]) });

const placesSchema = z
  .array(
    districtSchema.extend({
      latitude: latitudeSchema.default(null),
      longitude: longitudeSchema.default(null),
      districts: z.array(districtSchema).max(MAX_DISTRICTS_PER_PLACE).default([]),
    }),
  )
  .max(MAX_PLACES)
  .superRefine((places, context) => {
    const entries = places.flatMap((place, at): [Entry, Path][] => [
      [place, [at]],
      ...place.districts.map((each, index): [Entry, Path] => [each, [at, 'districts', index]]),
    ]);
    checkIds(context, entries, [OTHER_PLACE]);
  });

const countrySchema = z.strictObject({
  code: z.string().refine((code) => isSupportedCountry(code), 'unknown_country'),
  names: namesSchema,
  within: namesSchema,
  everywhere: namesSchema,
});

const rate = z.number().positive();

const currencySchema = z.strictObject({
  code: z
    .string()
    .refine((code) => Intl.supportedValuesOf('currency').includes(code), 'unknown_currency'),
  symbols: labelsSchema,
  names: namesSchema,
  words: wordsSchema.default([]),
  smallUnits: z
    .array(z.strictObject({ words: wordsSchema.min(1), perUnit: z.array(rate).min(1).max(4) }))
    .max(4)
    .default([]),
  millionsPerUnit: rate.nullable().default(null),
  hasThreeDecimals: z.boolean().default(false),
});

/** The market's sections of a site file. One that is left out stays as it is. */
export const marketSectionsSchema = z
  .strictObject({
    country: countrySchema,
    currency: currencySchema,
    categories: categoriesSchema,
    places: placesSchema,
  })
  .partial();
export type MarketSections = z.infer<typeof marketSectionsSchema>;
