import { lexicon } from '#domain/search/lexicon.ts';
import { transact } from '#server/platform/feed/write.ts';
import { enqueue } from '#server/platform/jobs/job.ts';
import type { Module } from '#server/platform/module.ts';
import { forgetWordsJob } from './forget-words.ts';
import { followListingChange, indexNewListings } from './index-listing.ts';
import { followMarket, marketJobs } from './market/follow-market.ts';
import { priceGuideRoutes } from './price-guide/routes.ts';
import { rebuildIndexJob, startRebuildIfStale } from './rebuild-index.ts';
import { searchRoutes } from './routes.ts';
import { gatherAlertsJob, queueAlerts, queueAlertsOfNew, sendAlertsJob } from './saved/alerts.ts';
import { refreshAnchorsJob, refreshAnchorsSoon } from './saved/anchors.ts';
import { savedSearchRoutes } from './saved/routes.ts';
import { savedSearchesOf, savedSearchOf } from './saved/saved-search-rows.ts';
import { packLogJob } from './segments/log.ts';
import { synonymRoutes } from './synonyms/routes.ts';
import { onSearchThread, stopSearchThread } from './thread/search-pool.ts';

export const search: Module = {
  routes: [searchRoutes, priceGuideRoutes, synonymRoutes, savedSearchRoutes],
  async beforeServing(context) {
    await startRebuildIfStale(context);
    await onSearchThread(context, 'warmUp');
    // This thread indexes new ads.
    lexicon();
    // The lexicon may have changed since the last start.
    await transact(context, refreshAnchorsSoon);
  },
  close: stopSearchThread,
  jobs: [
    rebuildIndexJob,
    packLogJob,
    gatherAlertsJob,
    sendAlertsJob,
    refreshAnchorsJob,
    forgetWordsJob,
    ...marketJobs,
  ],
  loaders: {
    savedSearch: async (db, userId, ids) =>
      (await savedSearchesOf(db, userId).where('id', 'in', ids).execute()).map(savedSearchOf),
  },
  onMarketChange: followMarket,
  async onNewListings(write, rows) {
    await indexNewListings(write, rows);
    await queueAlertsOfNew(write, rows);
  },
  async onListingChange(write, change) {
    await followListingChange(write, change);
    await queueAlerts(write, change);
  },
  async exportUser({ db }, userId) {
    return { savedSearches: (await savedSearchesOf(db, userId).execute()).map(savedSearchOf) };
  },
  async eraseUser(write, userId) {
    const { db } = write;
    await enqueue(write, forgetWordsJob, null, { mergeKey: 'all' });
    await db.deleteFrom('saved_searches').where('user_id', '=', userId).execute();
  },
};
