import { SECOND_MS } from '#domain/timing.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { isSearchable } from '#server/modules/listings/listing-rows.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { changesTheIndex } from '../index-listing.ts';
import { droppedIntoBudget, type Match, matchesOf } from './alert-matches.ts';
import { anySavedSearch } from './anchors.ts';
import { askingPrice, takeNews } from './announced.ts';

/** Ads that are approved within this time share one alert. */
const GATHERING_MS = 3 * SECOND_MS;
const ADS_PER_BATCH = 500;
const SEARCHES_PER_TRANSACTION = 50;

/** An ad's id, with its former price if that has dropped. */
type Waiting = string | { id: string; formerPrice: number };

async function announce(write: Write, { search, plan, ads }: Match, news: 'new' | 'cheaper') {
  const ofThisKind = ads.filter((ad) => droppedIntoBudget(ad, plan) === (news === 'cheaper'));
  if (ofThisKind.length === 0) return;
  const type = 'saved_search';
  const fresh = await takeNews(write, {
    userId: search.user_id,
    type,
    ads: ofThisKind,
    budget: plan.price.max,
  });
  const newest = fresh.at(-1);
  if (!newest) return;
  const results = new URLSearchParams(search.query);
  results.set('sort', 'newest');
  await notify(write, search.user_id, {
    type,
    values: { count: fresh.length, title: newest.title, news },
    ...(fresh.length === 1 ? { listingId: newest.id } : { link: `/browse?${results}` }),
  });
}

/**
 * Takes the waiting ads, and leaves a job that holds their ids: none is lost to a crash. An ad that
 * is paused or held goes on waiting, so that a drop in its price is told when it returns.
 */
export const gatherAlertsJob: Job = {
  type: 'gather_search_alerts',
  run: (context) =>
    transact(context, async (write) => {
      const batch = write.db
        .selectFrom('listings_to_announce')
        .select('listing_id')
        .where(({ exists, selectFrom }) =>
          exists(
            selectFrom('listings')
              .select('id')
              .whereRef('listings.id', '=', 'listings_to_announce.listing_id')
              .where('status', '=', 'approved')
              .where('hidden', '=', 0),
          ),
        )
        .limit(ADS_PER_BATCH);
      const taken = await write.db
        .deleteFrom('listings_to_announce')
        .where('listing_id', 'in', batch)
        .returningAll()
        .execute();
      const waiting = taken.map(({ listing_id: id, former_price: formerPrice }) =>
        formerPrice === null ? id : { id, formerPrice },
      );
      if (waiting.length > 0) await enqueue(write, sendAlertsJob, waiting);
      if (waiting.length === ADS_PER_BATCH) await enqueue(write, gatherAlertsJob, null);
    }),
};

export const sendAlertsJob: Job<Waiting[]> = {
  type: 'send_search_alerts',
  async run(context, waiting) {
    const formerPrices = new Map<string, number | undefined>(
      waiting.map((ad) => (typeof ad === 'string' ? [ad, undefined] : [ad.id, ad.formerPrice])),
    );
    const rows = await context.db
      .selectFrom('listings')
      .selectAll()
      .where('id', 'in', [...formerPrices.keys()])
      .orderBy('published_at')
      .execute();
    const ads = rows
      .filter(isSearchable)
      .map((ad) => ({ ...ad, formerPrice: formerPrices.get(ad.id) }));
    const matches = await matchesOf(context.db, ads);
    while (matches.length > 0) {
      const some = matches.splice(0, SEARCHES_PER_TRANSACTION);
      await transact(context, async (write) => {
        for (const match of some) {
          await announce(write, match, 'new');
          await announce(write, match, 'cheaper');
        }
      });
    }
  },
};

export async function queueAlerts(write: Write, change: ListingChange): Promise<void> {
  const { before, after, refiled } = change;
  if (refiled) return;
  if (after.status === 'deleted') {
    await write.db.deleteFrom('listings_to_announce').where('listing_id', '=', after.id).execute();
    return;
  }
  const hasDropped = before && askingPrice(after) < askingPrice(before);
  if (!hasDropped && !(isSearchable(after) && changesTheIndex(change))) return;
  if (!(await anySavedSearch(write.db))) return;
  await write.db
    .insertInto('listings_to_announce')
    .values({ listing_id: after.id, former_price: hasDropped ? askingPrice(before) : null })
    // Of several drops in a row, the first has the price that buyers last saw.
    .onConflict((conflict) =>
      conflict
        .column('listing_id')
        .doUpdateSet((eb) => ({ former_price: eb.ref('excluded.former_price') }))
        .where('listings_to_announce.former_price', 'is', null),
    )
    .execute();
  await enqueue(write, gatherAlertsJob, null, { delayMs: GATHERING_MS, mergeKey: 'all' });
}
