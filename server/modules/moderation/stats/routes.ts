import { z } from 'zod';
import { type SiteStats, siteStatsSchema } from '#domain/trust/moderation.ts';
import type { Context } from '#server/platform/context.ts';
import { chartedDays, countOn, dayOfColumn } from '#server/platform/database/per-day.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import { waitingListings } from '../queue/routes.ts';

async function statsByDay(context: Context): Promise<SiteStats['days']> {
  const { db } = context;
  const { days, since } = chartedDays(context);
  const made = (table: 'users' | 'listings' | 'messages') =>
    db
      .selectFrom(table)
      .select(({ fn }) => [dayOfColumn('created_at'), fn.countAll<number>().as('count')])
      .where('created_at', '>=', since)
      .groupBy('day')
      .execute();
  const [signUps, ads, messages] = [
    await made('users'),
    await made('listings'),
    await made('messages'),
  ];
  const waits = await db
    .selectFrom('queue_waits')
    .select(({ fn }) => ['day', fn.avg<number>('minutes').as('count')] as const)
    .where('day', '>=', since)
    .groupBy('day')
    .execute();
  return days.map((day) => ({
    day,
    signUps: countOn(day, signUps),
    ads: countOn(day, ads),
    messages: countOn(day, messages),
    queueMinutes: Math.round(countOn(day, waits)),
  }));
}

async function backlog(db: Db): Promise<Omit<SiteStats, 'days'>> {
  const queue = await waitingListings(db)
    .select(({ fn }) => [
      fn.countAll<number>().as('waiting'),
      fn.min<string | null>('updated_at').as('oldestWaitingSince'),
    ])
    .executeTakeFirstOrThrow();
  const reports = await db
    .selectFrom('reports')
    .select(({ fn }) => fn.countAll<number>().as('openReports'))
    .where('outcome', 'is', null)
    .executeTakeFirstOrThrow();
  return { ...queue, ...reports };
}

export function siteStatsRoutes(api: Api, context: Context) {
  api.get(
    '/admin/stats',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'What waits for a moderator, and sign-ups, ads, messages and queue age by day',
        querystring: z.object({ charts: z.enum(['true', 'false']).default('true') }),
        response: answers(siteStatsSchema),
      },
    },
    async ({ query }) => {
      const days = query.charts === 'true' ? await statsByDay(context) : [];
      return { data: { ...(await backlog(context.db)), days } };
    },
  );
}
