import type { Module } from '#server/platform/module.ts';
import { makeFirstMarket } from './market-store.ts';
import { marketRoutes } from './routes.ts';

export const market: Module = { open: makeFirstMarket, routes: [marketRoutes] };
