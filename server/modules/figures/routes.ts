import { z } from 'zod';
import { figuresSchema, missedSearchSchema, PERIOD_DAYS } from '#domain/figures/figures.ts';
import { scopeOf } from '#domain/figures/scope.ts';
import { text } from '#domain/validation/fields.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { chartedDays } from '#server/platform/database/per-day.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { latestActivity } from './latest-activity.ts';
import { missedSearches } from './missed-searches.ts';
import { readFigures } from './read-figures.ts';
import { flush } from './stored-counts.ts';
import { tallyOf } from './tally.ts';

/** Each node keeps this limit alone, so that counting a visit writes nothing. */
const VISITS = { name: 'visits', calls: 600, seconds: 60, sharedEvery: Number.POSITIVE_INFINITY };

const scopeSchema = z.object({ category: text({ max: 100 }), city: text({ max: 100 }) });

export function figureRoutes(api: Api, context: Context) {
  const activitySince = latestActivity(context);

  api.post(
    '/visits',
    {
      config: { access: 'public', rateLimit: VISITS },
      schema: {
        summary: 'Count a visitor in the scopes where their device has not been counted today',
        description: 'An empty category or city means all of them.',
        body: z.object({ scopes: z.array(scopeSchema).max(4) }),
        response: answersDone,
      },
    },
    async ({ body }) => {
      const market = await currentMarket(context.db);
      for (const sent of body.scopes) {
        const scope = scopeOf(market, sent);
        const isKnown = scope.category === sent.category && scope.city === sent.city;
        if (isKnown) tallyOf(context).add(scope, 'visitors');
      }
      return DONE;
    },
  );

  api.get(
    '/admin/figures',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Visitors, searches, leads, replies, sales and revenue, by day, category and city',
        description: '`data` is null while a large site is being counted: ask again.',
        querystring: scopeSchema.partial().extend({
          days: z.coerce
            .number()
            .int()
            .min(1)
            .max(Math.max(...PERIOD_DAYS))
            .default(30),
        }),
        response: answers(figuresSchema.nullable()),
      },
    },
    async ({ query }) => {
      const period = chartedDays(context, query.days);
      const count = await activitySince(period.since);
      if (!count) return { data: null };
      await flush(context);
      const figures = await readFigures(context, period, query, count.activities);
      return { data: { ...figures, countedAt: count.countedAt } };
    },
  );

  api.get(
    '/admin/missed-searches',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'The frequent searches that find nothing',
        response: answers(z.array(missedSearchSchema)),
      },
    },
    async () => {
      await flush(context);
      return { data: await missedSearches(context) };
    },
  );
}
