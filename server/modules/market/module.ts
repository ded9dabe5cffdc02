import type { Module } from '#server/platform/module.ts';
import { readLetterhead } from './brand/letterhead.ts';
import {
  announcementRoutes,
  brandRoutes,
  checklistRoutes,
  logoRoutes,
  serveIcons,
} from './brand/routes.ts';
import { categoryRoutes } from './categories/routes.ts';
import { makeFirstMarket, warnOfIgnoredSettings } from './market-store.ts';
import { pageRoutes, servePages } from './pages/routes.ts';
import { placeRoutes, placesFileRoutes, unknownPlaceRoutes } from './places/routes.ts';
import { marketRoutes } from './routes.ts';

export const market: Module = {
  open: makeFirstMarket,
  beforeServing: warnOfIgnoredSettings,
  routes: [
    marketRoutes,
    categoryRoutes,
    placeRoutes,
    unknownPlaceRoutes,
    placesFileRoutes,
    brandRoutes,
    logoRoutes,
    announcementRoutes,
    checklistRoutes,
    pageRoutes,
  ],
  siteRoutes(app, context) {
    serveIcons(app, context);
    servePages(app, context);
  },
  letterhead: readLetterhead,
};
