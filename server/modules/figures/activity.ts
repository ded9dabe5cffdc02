import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import { type Scope, scopeOf } from '#domain/figures/scope.ts';
import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';
import type { Page } from '#domain/validation/fields.ts';
import { firstAnswerTime } from '#server/modules/deals/messages/message-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { oldestFirst } from '#server/platform/database/paging.ts';
import { dayOfTime } from '#server/platform/database/per-day.ts';
import type { Db } from '#server/platform/database/store.ts';

const ROWS_PER_READ = 500;
const LEAD_WITHIN_MS = 7 * DAY_MS;

/** What sellers and buyers did on one day, in one category and one city. */
export interface Activity extends Scope {
  day: string;
  ads: number;
  adsWithLead: number;
  conversations: number;
  /** For each answered conversation, the minutes until the answer. */
  waits: number[];
  sales: number;
}

/** Reads a little at a time, so that other calls are served in between. */
async function* rowsSince<Database, Table extends keyof Database, Row>(
  query: SelectQueryBuilder<Database, Table, Row>,
  order: { time: string; id: string },
  since: string,
) {
  // A cursor that stands before every row of the first day.
  for (let cursor: string | null = `${since}T00:00:00.000Z_ `; cursor; await letOthersRun()) {
    const page: Page<Row> = await oldestFirst(query, order, { limit: ROWS_PER_READ, cursor });
    yield* page.data;
    cursor = page.nextCursor;
  }
}

function adsSince(db: Db, since: string) {
  const ads = db
    .selectFrom('listings')
    .select(['created_at', 'published_at', 'category', 'city'])
    .select((eb) => [
      eb
        .selectFrom('conversations')
        .select(({ fn }) => fn.min<string>('conversations.created_at').as('first'))
        .whereRef('listing_id', '=', 'listings.id')
        .as('first_message'),
      eb
        .selectFrom('contact_taps')
        .select(({ fn }) => fn.min<string>('day').as('first'))
        .whereRef('listing_id', '=', 'listings.id')
        .as('first_tap'),
    ]);
  return rowsSince(ads, { time: 'created_at', id: 'id' }, since);
}

function conversationsSince(db: Db, since: string) {
  const threads = db
    .selectFrom('conversations')
    .select((eb) => firstAnswerTime(eb).as('answered_at'))
    .innerJoin('listings', 'listings.id', 'conversations.listing_id')
    .select(['conversations.created_at', 'category', 'city']);
  const order = { time: 'conversations.created_at', id: 'conversations.id' };
  return rowsSince(threads, order, since);
}

function salesSince(db: Db, since: string) {
  const sales = db
    .selectFrom('sales')
    .innerJoin('listings', 'listings.id', 'sales.listing_id')
    .select(['sold_at', 'sales.category', 'city']);
  return rowsSince(sales, { time: 'sold_at', id: 'sales.id' }, since);
}

/** Counted from the ads, conversations and sales themselves, so that it needs no table of its own. */
export async function countActivity({ db }: Context, since: string): Promise<Activity[]> {
  const market = await currentMarket(db);
  const found = new Map<string, Activity>();
  function activityAt(time: string, ad: Scope): Activity {
    const where = { day: dayOfTime(time), ...scopeOf(market, ad) };
    const key = Object.values(where).join(' ');
    const activity = found.get(key) ?? {
      ...where,
      ads: 0,
      adsWithLead: 0,
      conversations: 0,
      waits: [],
      sales: 0,
    };
    found.set(key, activity);
    return activity;
  }

  for await (const ad of adsSince(db, since)) {
    if (!ad.published_at) continue;
    const activity = activityAt(ad.created_at, ad);
    const deadline = Date.parse(ad.created_at) + LEAD_WITHIN_MS;
    activity.ads++;
    if ([ad.first_message, ad.first_tap].some((time) => time && Date.parse(time) <= deadline)) {
      activity.adsWithLead++;
    }
  }
  for await (const { created_at, answered_at, ...ad } of conversationsSince(db, since)) {
    const activity = activityAt(created_at, ad);
    activity.conversations++;
    if (answered_at) activity.waits.push(minutesBetween(created_at, answered_at));
  }
  for await (const sale of salesSince(db, since)) activityAt(sale.sold_at, sale).sales++;
  return [...found.values()];
}

const minutesBetween = (start: string, end: string) =>
  Math.max(1, Math.round((Date.parse(end) - Date.parse(start)) / MINUTE_MS));
