import { z } from 'zod';
import { listingSchema } from '#domain/listings/listing.ts';
import { searchQueryOf } from '#domain/listings/search-query.ts';
import { languageOf } from '#domain/locales.ts';
import { idParams } from '#domain/validation/fields.ts';
import { storefrontOwner } from '#server/modules/identity/users/shop-owners.ts';
import { visibleListing } from '#server/modules/listings/listing-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { type Api, answers } from '#server/platform/http/api.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { readCursor } from './cursor.ts';
import { nameSchema, searchParametersSchema, searchResultsSchema, wordsSchema } from './schemas.ts';
import { onSearchThread } from './thread/search-pool.ts';

export function searchRoutes(api: Api, context: Context) {
  const config = { access: 'public' } as const;

  api.get(
    '/listings',
    {
      config,
      schema: {
        summary: 'Search the approved ads',
        description: 'Attributes filter as `attr.fuel=diesel` or `attr.year=2015..2020`.',
        querystring: searchParametersSchema,
        response: { '2xx': searchResultsSchema },
      },
    },
    async (request) => {
      const { query } = request;
      if (query.shop) query.seller = (await storefrontOwner(context.db, query.shop)).id;
      const given = Object.entries(query).map(([name, value]) => [name, String(value ?? '')]);
      const page = {
        limit: query.limit,
        after: query.cursor ? readCursor(query.cursor) : undefined,
        isShowcase: query.showcase === 'true',
      };
      const asked = searchQueryOf(new URLSearchParams(given));
      const results = await onSearchThread(context, 'searchListings', asked, page);
      if (!query.cursor && query.counted !== 'false') {
        const search = { request, query: asked, results };
        for (const module of context.modules) await module.onSearch?.(context, search);
      }
      // The job that takes an ended week out of the index may run a moment late.
      const now = context.now().toISOString();
      const featured = (results.featured ?? []).filter(
        ({ featuredUntil = '' }) => featuredUntil > now,
      );
      return { ...results, featured };
    },
  );

  api.get(
    '/listings/:id/similar',
    {
      config,
      schema: {
        summary: 'Ads like this one',
        params: idParams,
        response: answers(z.array(listingSchema)),
      },
    },
    async ({ params, caller }) => ({
      data: await onSearchThread(
        context,
        'similarListings',
        await visibleListing(context.db, params.id, caller),
      ),
    }),
  );

  api.get(
    '/search/suggestions',
    {
      config,
      schema: {
        summary: 'Ways to finish a query that find ads',
        querystring: z.object({ q: wordsSchema }),
        response: answers(z.array(z.object({ text: z.string(), category: z.string().optional() }))),
      },
    },
    async (request) => ({
      data: await onSearchThread(
        context,
        'suggestQueries',
        request.query.q ?? '',
        languageOf(localeOf(request)),
      ),
    }),
  );

  const attributes = z.record(z.string(), z.union([z.string(), z.number()]));
  api.get(
    '/search/category',
    {
      config,
      schema: {
        summary: 'The category and the attributes that a title suggests',
        description:
          '`category` is null when unsure. Send one to have its attributes read instead.',
        querystring: z.object({ title: wordsSchema, category: nameSchema }),
        response: answers(z.object({ category: z.string().nullable(), attributes })),
      },
    },
    async ({ query }) => ({
      data: await onSearchThread(context, 'readAdTitle', query.title ?? '', query.category),
    }),
  );

  const prices = { low: z.number(), median: z.number(), high: z.number(), count: z.number() };
  api.get(
    '/search/price-range',
    {
      config,
      schema: {
        summary: 'The usual prices of ads with a title like `q`',
        querystring: z.object({
          q: wordsSchema,
          category: nameSchema,
          deal: z.enum(['sale', 'rent']).default('sale'),
        }),
        response: answers(z.object(prices).nullable()),
      },
    },
    async ({ query }) => ({ data: await onSearchThread(context, 'usualPrices', query) }),
  );
}
