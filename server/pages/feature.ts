import type { Feature } from '../feature.ts';
import { addPageRoutes } from './page-routes.ts';
import { addSitemap } from './sitemap.ts';
import { addStaticFiles } from './static-files.ts';

export const feature: Feature = {
  async siteRoutes(app, context) {
    await addStaticFiles(app);
    addSitemap(app, context);
    addPageRoutes(app, context);
  },
};
