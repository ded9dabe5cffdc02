import { z } from 'zod';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { optionsOf } from '#domain/market/attributes.ts';
import { attributesOf, offeredCategories } from '#domain/market/categories.ts';
import type { Attribute } from '#domain/market/market.ts';
import { placesNamed, searchPlaces } from '#domain/market/places.ts';
import { idParams, text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import { currentMarket } from './market-store.ts';
import { found } from './staff-change.ts';
import { marketUsage } from './usage.ts';

const namesSchema = z.object({ en: z.string(), fr: z.string(), ar: z.string() });
const named = z.object({ id: z.string(), names: namesSchema });

const attributeSchema = z.discriminatedUnion('kind', [
  named.extend({ kind: z.literal('choice'), options: z.array(named) }),
  named.extend({
    kind: z.literal('number'),
    min: z.number(),
    max: z.number(),
    unit: namesSchema.optional(),
  }),
  named.extend({ kind: z.literal('text'), maxLength: z.number() }),
]);
const categorySchema = named.extend({
  icon: z.string(),
  parentId: z.string().nullable(),
  attributes: z.array(attributeSchema),
});
const placeSchema = named.extend({
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
});
const countsSchema = z.record(z.string(), z.number());

/** Programs written for the first releases know a yes-or-no attribute as a choice of two. */
function published(attribute: Attribute) {
  if (attribute.kind !== 'boolean') return attribute;
  return { ...attribute, kind: 'choice' as const, options: optionsOf(attribute) };
}

export function marketRoutes(api: Api, { db }: Context) {
  api.get(
    '/market',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The whole market, or null when `unless` is its current version',
        querystring: z.object({ unless: text({ max: 100 }).optional() }),
        response: answers(z.unknown()),
      },
    },
    async (request) => {
      const market = await currentMarket(db);
      return { data: market.version === request.query.unless ? null : market };
    },
  );

  api.get(
    '/categories',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Every category on offer, each top-level one followed by those below it',
        response: answers(z.array(categorySchema)),
      },
    },
    async () => {
      const market = await currentMarket(db);
      const data = offeredCategories(market).map((category) => ({
        ...category,
        attributes: attributesOf(market, category.id).map(published),
      }));
      return { data };
    },
  );

  api.get(
    '/places',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Cities and towns whose name holds `q` in any language; all of them without it',
        querystring: z.object({ q: text({ max: QUERY_MAX_LENGTH }).default('') }),
        response: answers(z.array(placeSchema)),
      },
    },
    async (request) => ({ data: searchPlaces(await currentMarket(db), request.query.q) }),
  );

  api.get(
    '/places/:id/districts',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The districts of a city, given by its id or its name',
        params: idParams,
        response: answers(z.array(named)),
      },
    },
    async (request) => {
      const [place, namesake] = placesNamed(await currentMarket(db), request.params.id);
      return { data: found(namesake ? undefined : place).districts };
    },
  );

  api.get(
    '/admin/market/usage',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'How many ads name each category, city and district',
        response: answers(
          z.object({ categories: countsSchema, places: countsSchema, districts: countsSchema }),
        ),
      },
    },
    async () => ({ data: await marketUsage(db) }),
  );
}
