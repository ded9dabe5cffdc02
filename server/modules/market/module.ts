import type { Module } from '#server/platform/module.ts';
import { categoryRoutes } from './categories/routes.ts';
import { makeFirstMarket } from './market-store.ts';
import { placeRoutes, placesFileRoutes, unknownPlaceRoutes } from './places/routes.ts';
import { marketRoutes } from './routes.ts';

export const market: Module = {
  open: makeFirstMarket,
  routes: [marketRoutes, categoryRoutes, placeRoutes, unknownPlaceRoutes, placesFileRoutes],
};
