import { lexicon } from '#domain/search/lexicon.ts';
import type { Feature } from '../feature.ts';
import { followListingChange } from './index-listing.ts';
import { closeReaders } from './read-apart.ts';
import { rebuildIndexJob, startRebuildIfStale } from './rebuild-index.ts';
import { searchRoutes } from './routes.ts';
import { mirrorOf } from './segments/mirror.ts';
import { packLog, packLogJob } from './segments/pack-log.ts';
import { synonymRoutes } from './synonyms.ts';

export const feature: Feature = {
  routes(api, context) {
    searchRoutes(api, context);
    synonymRoutes(api, context);
  },
  async beforeServing(context) {
    await startRebuildIfStale(context);
    // Searches hold the log in memory, and an import with no server running may have made it long.
    await packLog(context);
    // Or the first search would wait for them: over a second at a million ads.
    await mirrorOf(context).segments();
    lexicon();
  },
  close: closeReaders,
  jobs: [rebuildIndexJob, packLogJob],
  onListingChange: followListingChange,
};
