import { z } from 'zod';
import { MINUTE_MS } from '#domain/timing.ts';
import { type SiteStats, siteStatsSchema } from '#domain/trust/moderation.ts';
import type { Context } from '../context.ts';
import { chartedDays, countOn, dayOfColumn, dayOfTime } from '../database/per-day.ts';
import type { Db } from '../database/store.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { waitingListings } from '../moderation/queue.ts';

declare module '../database/tables.ts' {
  interface Tables {
    queue_waits: { day: string; minutes: number };
  }
}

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

export const feature: Feature = {
  routes(api, context) {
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
  },

  async onListingChange({ db, now }, { before, after }) {
    if (before?.status !== 'pending' || !['approved', 'rejected'].includes(after.status)) return;
    const minutes = Math.round((Date.parse(now) - Date.parse(before.updated_at)) / MINUTE_MS);
    await db
      .insertInto('queue_waits')
      .values({ day: dayOfTime(now), minutes })
      .execute();
  },
};
