import type { Locale } from '#domain/locales.ts';
import { hasTexts, loadTexts } from '#src/ui/texts/catalogues.ts';
import { type AppRoute, type PageModule, SHELL_AREAS } from '../routes.ts';

const files = import.meta.glob<PageModule>(['/src/features/*/*-page.tsx', '!**/error-page.tsx']);
const pages = new Map<AppRoute, PageModule>();

export function pageFile(route: AppRoute): string {
  return `/src/features/${route.page}-page.tsx`;
}

export function areasOf(route: AppRoute | undefined): string[] {
  return [...SHELL_AREAS, ...(route?.areas ?? [])];
}

export function loadedPage(route: AppRoute): PageModule | undefined {
  return pages.get(route);
}

export function isRouteLoaded(route: AppRoute | undefined, locale: Locale): boolean {
  return (!route || pages.has(route)) && hasTexts(locale, areasOf(route));
}

/** Fetches a route's code and its texts side by side. */
export async function loadRoute(route: AppRoute | undefined, locale: Locale): Promise<void> {
  const [page] = await Promise.all([
    route && files[pageFile(route)]?.(),
    loadTexts(locale, areasOf(route)),
  ]);
  if (route && page) pages.set(route, page);
}
