import { searchParamsOf, searchQueryOf } from '#domain/listings/search-query.ts';
import { attributesOf, categoryPath, findCategory } from '#domain/market/categories.ts';
import type { Category, Market } from '#domain/market/market.ts';
import { findDistrict, findPlace } from '#domain/market/places.ts';
import { isCounted } from '#domain/search/facets.ts';
import { treatSomeAds } from '#server/modules/listings/follow-market.ts';
import { isSearchable } from '#server/modules/listings/listing-rows.ts';
import type { MarketChange } from '#server/modules/market/hooks.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { batchedJob, ROWS_PER_BATCH } from '#server/platform/jobs/batched-job.ts';
import { reindexListing } from '../index-listing.ts';
import { refreshAnchorsSoon } from '../saved/anchors.ts';
import { deleteSavedSearch } from '../saved/save-search.ts';
import { savedSearchesOf } from '../saved/saved-search-rows.ts';

/** The index holds an ad's parent category, and which of its numbers are counted. It holds no name. */
function isIndexedOtherwise({ before, after }: MarketChange, { id }: Category): boolean {
  const [top] = categoryPath(before, id);
  if (!top) return false;
  const earlier = attributesOf(before, id);
  return (
    top.id !== categoryPath(after, id)[0]?.id ||
    attributesOf(after, id).some((now) =>
      earlier.some((then) => then.id === now.id && isCounted(then) !== isCounted(now)),
    )
  );
}

const reindexCategoriesJob = batchedJob('reindex-categories', (write, ids, cursor) => {
  const categories = new Set(ids.split(' '));
  return treatSomeAds(
    write,
    cursor,
    ({ category }) => categories.has(category),
    async (ad) => isSearchable(ad) && reindexListing(write, ad),
  );
});

function withCurrentIds(market: Market, text: string): string {
  const query = searchQueryOf(new URLSearchParams(text));
  const districts = query.district
    ?.split(',')
    .map((id) => findDistrict(market, id)?.district.id ?? id);
  return searchParamsOf({
    ...query,
    category: findCategory(market, query.category ?? '')?.id ?? query.category,
    city: findPlace(market, query.city ?? '')?.id ?? query.city,
    district: districts && [...new Set(districts)].join(),
  }).toString();
}

const moveSavedSearchesJob = batchedJob('move-saved-searches', async (write, _id, cursor = '') => {
  const { db } = write;
  const market = await currentMarket(db);
  const searches = await db
    .selectFrom('saved_searches')
    .selectAll()
    .where('id', '>', cursor)
    .orderBy('id')
    .limit(ROWS_PER_BATCH)
    .execute();
  for (const { id, user_id, query: earlier } of searches) {
    const query = withCurrentIds(market, earlier);
    if (query === earlier) continue;
    await write.lock(`saved-searches-of:${user_id}`);
    const twin = await savedSearchesOf(db, user_id).where('query', '=', query).executeTakeFirst();
    if (twin) await deleteSavedSearch(write, user_id, id);
    else await db.updateTable('saved_searches').set({ query }).where('id', '=', id).execute();
    write.changed(user_id, 'savedSearch', id);
  }
  return searches[ROWS_PER_BATCH - 1]?.id;
});

export const marketJobs = [reindexCategoriesJob, moveSavedSearchesJob];

const formerIdsOf = ({ categories, places }: Market) =>
  [...categories, ...places, ...places.flatMap(({ districts }) => districts)]
    .flatMap(({ formerIds }) => formerIds)
    .join();

/** The ads of a merged category or place are indexed anew as the listings module moves them. */
export async function followMarket(write: Write, change: MarketChange): Promise<void> {
  const stale = change.after.categories.filter((category) => isIndexedOtherwise(change, category));
  if (stale.length > 0)
    await reindexCategoriesJob.start(write, stale.map(({ id }) => id).join(' '));
  if (formerIdsOf(change.before) !== formerIdsOf(change.after))
    await moveSavedSearchesJob.start(write, '');
  await refreshAnchorsSoon(write);
}
