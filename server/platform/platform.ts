import { eraseSomeHistory, pruneHistory } from './feed/history.ts';
import { feedRoutes } from './feed/routes.ts';
import { healthRoutes } from './health/routes.ts';
import { metricsRoutes } from './metrics/routes.ts';
import type { Module } from './module.ts';
/** The routes and jobs of the platform itself. */
export const platform: Module = {
  routes: [healthRoutes, feedRoutes, metricsRoutes],
  jobs: [pruneHistory],
  eraseUser: eraseSomeHistory,
};
