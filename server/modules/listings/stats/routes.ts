import { z } from 'zod';
import { adTotalsSchema } from '#domain/listings/ad-totals.ts';
import { dayStatsSchema } from '#domain/listings/daily-stats.ts';
import { idParams, idSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { adTotals } from './ad-totals.ts';
import { countView, dailyStats } from './listing-stats.ts';

export function listingStatsRoutes(api: Api, context: Context) {
  api.post(
    '/listings/:id/view',
    {
      config: { access: 'public' },
      schema: { summary: 'Count a view of an ad', params: idParams, response: answersDone },
    },
    async ({ params, caller, ip }) => {
      await countView(context, params.id, caller, ip);
      return DONE;
    },
  );

  api.get(
    '/users/stats',
    {
      config: { access: 'user' },
      schema: {
        summary: 'Views, favourites and conversations by day, of my ads or of one of them',
        querystring: z.object({ listing: idSchema.optional() }),
        response: answers(z.array(dayStatsSchema)),
      },
    },
    async (request) => ({
      data: await dailyStats(context, callerOf(request), request.query.listing),
    }),
  );

  api.get(
    '/users/listings/stats',
    {
      config: { access: 'user' },
      schema: {
        summary: 'The views and leads of each of my ads, over the last 30 days',
        response: answers(z.array(adTotalsSchema)),
      },
    },
    async (request) => ({ data: await adTotals(context, callerOf(request).id) }),
  );
}
