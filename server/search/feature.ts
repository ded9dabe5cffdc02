import type { Feature } from '../feature.ts';
import { fullTextOf } from './full-text.ts';
import { followListingChange } from './index-listing.ts';
import { rebuildIndexJob, startRebuildIfStale } from './rebuild-index.ts';
import { searchRoutes } from './routes.ts';
import { synonymRoutes } from './synonyms.ts';

export const feature: Feature = {
  routes(api, context) {
    searchRoutes(api, context);
    synonymRoutes(api, context);
    api.addHook('onReady', () => startRebuildIfStale(context));
  },
  close: (context) => fullTextOf(context).close(),
  jobs: [rebuildIndexJob],
  onListingChange: followListingChange,
};
