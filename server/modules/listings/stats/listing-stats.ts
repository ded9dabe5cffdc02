import type { DayStats } from '#domain/listings/daily-stats.ts';
import type { Context } from '#server/platform/context.ts';
import { chartedDays, countOn, dayOfColumn, dayOfTime } from '#server/platform/database/per-day.ts';
import { transact } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { visibleListing } from '../listing-rows.ts';
import { tapsByDay } from './contact-taps.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    listing_views: { listing_id: string; day: string; views: number };
  }
}

const ONE_VIEW: RateLimit = { name: 'one-view', calls: 1, seconds: 1800 };

/** The owner's own looks and a visitor's reloads are not views. Who looked is not stored. */
export async function countView(
  context: Context,
  id: string,
  viewer: Actor | undefined,
  address: string,
) {
  const listing = await visibleListing(context.db, id, viewer);
  if (listing.owner_id === viewer?.id) return;
  if (!(await context.limiter.allows(ONE_VIEW, `${id} ${viewer?.id ?? address}`))) return;
  await transact(context, ({ db, now }) =>
    db
      .insertInto('listing_views')
      .values({ listing_id: id, day: dayOfTime(now), views: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['listing_id', 'day'])
          .doUpdateSet((eb) => ({ views: eb('listing_views.views', '+', 1) })),
      )
      .execute(),
  );
}

/** For one of a seller's ads, or for all of them together. */
export async function dailyStats(
  context: Context,
  owner: Actor,
  listingId?: string,
): Promise<DayStats[]> {
  const { db } = context;
  if (listingId && (await visibleListing(db, listingId, owner)).owner_id !== owner.id) {
    throw new Refusal(403, 'forbidden');
  }
  const { days, since } = chartedDays(context);
  const ads = listingId
    ? [listingId]
    : db.selectFrom('listings').select('id').where('owner_id', '=', owner.id);

  const views = await db
    .selectFrom('listing_views')
    .select(({ fn }) => ['day', fn.sum<number>('views').as('count')] as const)
    .where('listing_id', 'in', ads)
    .where('day', '>=', since)
    .groupBy('day')
    .execute();
  const started = (table: 'favourites' | 'conversations') =>
    db
      .selectFrom(table)
      .select(({ fn }) => [dayOfColumn('created_at'), fn.countAll<number>().as('count')])
      .where('listing_id', 'in', ads)
      .where('created_at', '>=', since)
      .groupBy('day')
      .execute();
  const [favourites, conversations] = [await started('favourites'), await started('conversations')];
  const taps = await tapsByDay(db, owner.id, since, listingId);

  return days.map((day) => ({
    day,
    views: countOn(day, views),
    favourites: countOn(day, favourites),
    conversations: countOn(day, conversations),
    calls: 0,
    whatsApp: 0,
    ...taps.find((row) => row.day === day),
  }));
}
