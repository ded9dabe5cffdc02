import type { Module } from '#server/platform/module.ts';
import { addPageRoutes } from './routes.ts';
import { addSitemap } from './sitemap.ts';
import { addStaticFiles } from './static-files.ts';

export const site: Module = {
  async siteRoutes(app, context) {
    await addStaticFiles(app);
    addSitemap(app, context);
    addPageRoutes(app, context);
  },
};
