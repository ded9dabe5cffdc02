import type { RouteHandlerCallback } from 'workbox-core';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import {
  APP_CACHE,
  assetOfAnyVersion,
  dropOtherVersions,
  isAppFile,
  isGenuine,
  precache,
  SHELL,
} from './app-files.ts';
import { openWindows } from './scope.ts';
import { refreshSite } from './site-files.ts';

const NOT_PAGES = [
  /^\/(api|assets|icons|photos|screenshots|socket\.io)\//,
  /^\/[^/?]+\.\w+(\?|$)/, // robots.txt, sitemap.xml
];

const pathOf = ({ url }: Request) => new URL(url).pathname;

const appFiles = new CacheFirst({
  cacheName: APP_CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
        cachedResponse ?? assetOfAnyVersion(pathOf(request)),
      cacheWillUpdate: async ({ request, response }) =>
        (await isGenuine(pathOf(request), response)) ? response : null,
    },
  ],
});

/** With no other window open, no tab runs an older version. */
async function tidyOnColdStart({ resultingClientId }: FetchEvent): Promise<void> {
  if ((await openWindows()).some(({ id }) => id !== resultingClientId)) return;
  await dropOtherVersions({ keep: 0 });
  await precache();
  await refreshSite();
}

const answerWithShell: RouteHandlerCallback = async ({ event, request }) => {
  if (event instanceof FetchEvent) event.waitUntil(tidyOnColdStart(event).catch(console.warn));
  const shell = caches.match(SHELL, { cacheName: APP_CACHE, ignoreVary: true });
  return (await shell.catch(console.warn)) ?? fetch(request);
};

export function routeAppFiles(): void {
  registerRoute(new NavigationRoute(answerWithShell, { denylist: NOT_PAGES }));
  registerRoute(({ url, sameOrigin }) => sameOrigin && isAppFile(url.pathname), appFiles);
}
