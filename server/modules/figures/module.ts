import type { Module } from '#server/platform/module.ts';
import { countSearch } from './count-search.ts';
import { figureRoutes } from './routes.ts';
import { pruneCountsJob, startFlushing, stopFlushing } from './stored-counts.ts';

/** Nothing here is about a person, so there is nothing to export or erase. */
export const figures: Module = {
  routes: [figureRoutes],
  jobs: [pruneCountsJob],
  beforeServing: startFlushing,
  close: stopFlushing,
  onSearch: countSearch,
};
