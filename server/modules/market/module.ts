import type { Module } from '#server/platform/module.ts';
import { marketRoutes } from './routes.ts';
export const market: Module = { routes: [marketRoutes] };
