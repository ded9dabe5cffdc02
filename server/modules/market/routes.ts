import { z } from 'zod';
import { ALL_CATEGORIES } from '#domain/categories/categories.ts';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { searchPlaces } from '#domain/places/places.ts';
import { text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import { currentMarket } from './market-store.ts';

const CACHE_FOR_AN_HOUR = 'public, max-age=3600';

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
const placeSchema = named.extend({ latitude: z.number(), longitude: z.number() });

const siteSchema = z.object({
  name: z.string(),
  operator: z.string(),
  contactEmail: z.string().nullable(),
  url: z.string(),
});

export function marketRoutes(api: Api, { db, settings }: Context) {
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
        summary: 'Every category, each top-level one followed by those below it',
        response: answers(z.array(categorySchema)),
      },
    },
    async (_request, reply) =>
      reply.header('cache-control', CACHE_FOR_AN_HOUR).send({ data: ALL_CATEGORIES }),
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
    async (request, reply) =>
      reply
        .header('cache-control', CACHE_FOR_AN_HOUR)
        .send({ data: searchPlaces(request.query.q) }),
  );

  api.get(
    '/site',
    {
      config: { access: 'public' },
      schema: { summary: 'The name of the site and who runs it', response: answers(siteSchema) },
    },
    async () => ({
      data: {
        name: settings.SITE_NAME,
        operator: settings.OPERATOR_NAME ?? settings.SITE_NAME,
        contactEmail: settings.CONTACT_EMAIL ?? null,
        url: settings.PUBLIC_URL,
      },
    }),
  );
}
