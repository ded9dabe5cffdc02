import type { RouteHandlerCallback } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { SITE_FILES } from '#domain/market/site.ts';
import { APP_CACHE, download, SHELL } from './app-files.ts';

const PATHS: string[] = Object.values(SITE_FILES);

/** The query by which a shell names the site's version. */
async function versionQuery(shell: Response | undefined): Promise<string> {
  return /\/icons\/icon\.svg(\?v=\w+)/.exec((await shell?.text()) ?? '')?.[1] ?? '';
}

/** Keeps the logo and text pages that go with the kept shell, and drops those of earlier ones. */
export async function keepSiteFiles(): Promise<void> {
  const cache = await caches.open(APP_CACHE);
  const query = await versionQuery(await cache.match(SHELL, { ignoreVary: true }));
  for (const path of PATHS) {
    const held = await cache.keys(path, { ignoreSearch: true, ignoreVary: true });
    const outdated = held.filter(({ url }) => new URL(url).search !== query);
    if (outdated.length === held.length)
      await cache.put(path + query, await download(path + query));
    await Promise.all(outdated.map((request) => cache.delete(request, { ignoreVary: true })));
  }
}

/** The shell carries the site's brand, which changes without a new build. */
export async function refreshSite(): Promise<void> {
  await (await caches.open(APP_CACHE)).put(SHELL, await download(SHELL));
  await keepSiteFiles();
}

/** The version that was asked for, or without a network the one that is kept. */
const answer: RouteHandlerCallback = async ({ request, url }) => {
  const options = { cacheName: APP_CACHE, ignoreVary: true };
  const exact = await caches.match(request, options);
  if (exact) return exact;
  return download(url.pathname + url.search).catch(
    async () =>
      (await caches.match(request, { ...options, ignoreSearch: true })) ?? Response.error(),
  );
};

export function routeSiteFiles(): void {
  registerRoute(({ url, sameOrigin }) => sameOrigin && PATHS.includes(url.pathname), answer);
}
