import type { Feature } from '../feature.ts';
import { transact } from '../sync/write.ts';
import { gatherAlertsJob, queueAlerts, sendAlertsJob } from './alerts.ts';
import { refreshAnchorsJob, refreshAnchorsSoon } from './anchors.ts';
import { savedSearchRoutes } from './routes.ts';
import { savedSearchesOf, savedSearchOf } from './saved-search-rows.ts';

export const feature: Feature = {
  routes(api, context) {
    savedSearchRoutes(api, context);
    // The lexicon may have changed since the last start.
    api.addHook('onReady', () => transact(context, refreshAnchorsSoon));
  },
  jobs: [gatherAlertsJob, sendAlertsJob, refreshAnchorsJob],
  loaders: {
    savedSearch: async (db, userId, ids) =>
      (await savedSearchesOf(db, userId).where('id', 'in', ids).execute()).map(savedSearchOf),
  },
  onListingChange: queueAlerts,
  async exportUser({ db }, userId) {
    return { savedSearches: (await savedSearchesOf(db, userId).execute()).map(savedSearchOf) };
  },
  async eraseUser({ db }, userId) {
    await db.deleteFrom('saved_searches').where('user_id', '=', userId).execute();
    await db.deleteFrom('announced_listings').where('user_id', '=', userId).execute();
  },
};
