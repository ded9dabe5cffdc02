import { lexicon } from '#domain/search/lexicon.ts';
import type { Feature } from '../feature.ts';
import { followListingChange } from './index-listing.ts';
import { rebuildIndexJob, startRebuildIfStale } from './rebuild-index.ts';
import { searchRoutes } from './routes.ts';
import { packLogJob } from './segments/log.ts';
import { synonymRoutes } from './synonyms.ts';
import { onSearchThread, stopSearchThread } from './thread/search-pool.ts';

export const feature: Feature = {
  routes(api, context) {
    searchRoutes(api, context);
    synonymRoutes(api, context);
  },
  async beforeServing(context) {
    await startRebuildIfStale(context);
    await onSearchThread(context, 'warmUp');
    // This thread indexes new ads.
    lexicon();
  },
  close: stopSearchThread,
  jobs: [rebuildIndexJob, packLogJob],
  onListingChange: followListingChange,
};
