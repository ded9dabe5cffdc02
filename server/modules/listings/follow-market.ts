import { findCategory } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { resolveStored } from '#domain/market/places.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import type { MarketChange } from '#server/modules/market/hooks.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { batchedJob } from '#server/platform/jobs/batched-job.ts';
import { enqueue } from '#server/platform/jobs/job.ts';
import { ADS_PER_BATCH } from './life/follow-owner.ts';
import { findListing, type ListingRow } from './listing-rows.ts';
import { lockListing, updateListing } from './save-listing.ts';

const ADS_READ_PER_BATCH = 300;
/** Sorts before every id. */
const FIRST_CURSOR = '0';

type Filing = Pick<ListingRow, 'category' | 'city' | 'district' | 'locality'>;

/** One batch of a walk through all ads, which locks and treats those that `isDue` picks. */
export async function treatSomeAds(
  write: Write,
  cursor: string | undefined,
  isDue: (ad: Filing) => boolean,
  treat: (ad: ListingRow) => Promise<unknown>,
): Promise<string | undefined> {
  const ads = await write.db
    .selectFrom('listings')
    .select(['id', 'category', 'city', 'district', 'locality'])
    .where('id', '>', cursor ?? FIRST_CURSOR)
    .orderBy('id')
    .limit(ADS_READ_PER_BATCH)
    .execute();
  const due = ads.filter(isDue).slice(0, ADS_PER_BATCH);
  for (const { id } of due) {
    await lockListing(write, id);
    const ad = await findListing(write.db, id);
    if (ad && isDue(ad)) await treat(ad);
  }
  return (due[ADS_PER_BATCH - 1] ?? ads[ADS_READ_PER_BATCH - 1])?.id;
}

function filingIn(market: Market, ad: Filing): Filing {
  return {
    category: findCategory(market, ad.category)?.id ?? ad.category,
    ...resolveStored(market, ad),
  };
}

/** Moves the ads of merged categories and places, and those whose typed place is now known. */
export const refileAdsJob = batchedJob('refile-ads', async (write, _id, cursor) => {
  const market = await currentMarket(write.db);
  const isMisfiled = (ad: Filing) =>
    Object.entries(filingIn(market, ad)).some(
      ([name, value]) => ad[name as keyof Filing] !== value,
    );
  return treatSomeAds(write, cursor, isMisfiled, async (ad) => {
    const filing = filingIn(market, ad);
    await updateListing(write, ad, filing, { refiled: true });
    if (filing.category === ad.category) return;
    await write.db
      .updateTable('sales')
      .set({ category: filing.category })
      .where('listing_id', '=', ad.id)
      .where('category', '=', ad.category)
      .execute();
  });
});

export async function followMarket(write: Write, { before, after }: MarketChange): Promise<void> {
  const isMerge = before.categories.some(({ id }) => findCategory(after, id)?.id !== id);
  if (!isMerge && before.places === after.places) return;
  const fromTheStart = { id: '', cursor: FIRST_CURSOR };
  await enqueue(write, refileAdsJob, fromTheStart, { mergeKey: 'now' });
  // On PostgreSQL, an ad that was checked against the earlier market may be committed after that walk.
  await enqueue(write, refileAdsJob, fromTheStart, { mergeKey: 'again', delayMs: MINUTE_MS });
}
