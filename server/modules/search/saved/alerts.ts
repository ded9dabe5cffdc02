import { spellingAnchors } from '#domain/search/anchors.ts';
import { listingTerms } from '#domain/search/listing-terms.ts';
import { matchesPlan, type SearchPlan } from '#domain/search/plan-search.ts';
import { SECOND_MS } from '#domain/timing.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { isSearchable, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { changesTheIndex } from '../index-listing.ts';
import { searchableOfRow } from '../searchable.ts';
import { anySavedSearch, currentPlanner } from './anchors.ts';
import type { SavedSearchRow } from './saved-search-rows.ts';

/** Ads that are approved within this time share one alert. */
const GATHERING_MS = 3 * SECOND_MS;
const ADS_PER_BATCH = 500;
const SEARCHES_PER_TRANSACTION = 50;

interface Match {
  search: SavedSearchRow;
  ads: ListingRow[];
}

/** Tries each ad on the saved searches that are anchored on one of its terms, and on no others. */
async function matchesOf({ db }: Context, ads: ListingRow[]): Promise<Match[]> {
  const planner = await currentPlanner(db);
  const tried = new Map<string, Match & { plan: SearchPlan }>();
  for (const ad of ads) {
    const terms = listingTerms(planner.market, searchableOfRow(ad));
    const anchored = db
      .selectFrom('search_anchors')
      .select('saved_search_id')
      .where('term', 'in', [...terms.terms, ...spellingAnchors([...terms.rareWords])]);
    const candidates = await db
      .selectFrom('saved_searches')
      .selectAll()
      .where('id', 'in', anchored)
      .where('user_id', '!=', ad.owner_id)
      .where('created_at', '<=', ad.published_at ?? ad.created_at)
      .execute();
    for (const search of candidates) {
      const match = tried.get(search.id) ?? { search, plan: await planner.plan(search), ads: [] };
      tried.set(search.id, match);
      if (matchesPlan(match.plan, terms, ad.price)) match.ads.push(ad);
    }
    // SQLite answers without yielding, and a batch must not hold up the chat.
    await new Promise(setImmediate);
  }
  return [...tried.values()].filter((match) => match.ads.length > 0);
}

/** A person hears of an ad once, however many of their searches it matches or times it returns. */
async function announce(write: Write, { search, ads }: Match): Promise<void> {
  const recorded = await write.db
    .insertInto('announced_listings')
    .values(ads.map((ad) => ({ user_id: search.user_id, listing_id: ad.id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('listing_id')
    .execute();
  const fresh = ads.filter((ad) => recorded.some((row) => row.listing_id === ad.id));
  const newest = fresh.at(-1);
  if (!newest) return;
  const results = new URLSearchParams(search.query);
  results.set('sort', 'newest');
  await notify(write, search.user_id, {
    type: 'saved_search',
    values: { count: fresh.length, title: newest.title },
    ...(fresh.length === 1 ? { listingId: newest.id } : { link: `/browse?${results}` }),
  });
}

/** Takes the waiting ads, and leaves a job that holds their ids: none is lost to a crash. */
export const gatherAlertsJob: Job = {
  type: 'gather_search_alerts',
  run: (context) =>
    transact(context, async (write) => {
      const batch = write.db
        .selectFrom('listings_to_announce')
        .select('listing_id')
        .limit(ADS_PER_BATCH);
      const taken = await write.db
        .deleteFrom('listings_to_announce')
        .where('listing_id', 'in', batch)
        .returning('listing_id')
        .execute();
      const ids = taken.map((row) => row.listing_id);
      if (ids.length > 0) await enqueue(write, sendAlertsJob, ids);
      if (ids.length === ADS_PER_BATCH) await enqueue(write, gatherAlertsJob, null);
    }),
};

export const sendAlertsJob: Job<string[]> = {
  type: 'send_search_alerts',
  async run(context, ids) {
    const ads = await context.db
      .selectFrom('listings')
      .selectAll()
      .where('id', 'in', ids)
      .orderBy('published_at')
      .execute();
    const matches = await matchesOf(context, ads.filter(isSearchable));
    while (matches.length > 0) {
      const some = matches.splice(0, SEARCHES_PER_TRANSACTION);
      await transact(context, async (write) => {
        for (const match of some) await announce(write, match);
      });
    }
  },
};

export async function queueAlerts(write: Write, change: ListingChange): Promise<void> {
  if (!isSearchable(change.after) || !(await anySavedSearch(write.db))) return;
  if (!changesTheIndex(change)) return;
  await write.db
    .insertInto('listings_to_announce')
    .values({ listing_id: change.after.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await enqueue(write, gatherAlertsJob, null, { delayMs: GATHERING_MS, mergeKey: 'all' });
}
