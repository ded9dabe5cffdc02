import type { RouteHandlerCallback } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { PHOTO_WIDTHS, photoUrl } from '#domain/photos/photo.ts';
import { PHOTO_CACHE } from '#domain/storage-keys.ts';
import { SECOND_MS } from '#domain/timing.ts';

const MAX_PHOTOS_KEPT = 600;
const PATIENCE_MS = 2 * SECOND_MS;

const photoIdOf = (url: string) =>
  /^\/photos\/([^/]+)\/\d+\.webp$/.exec(new URL(url).pathname)?.[1];
const isImage = (response: Response) =>
  response.status === 200 && response.headers.get('content-type')?.startsWith('image/');

/** An ad seen only as a card still has a picture on its own page. */
async function largestKept({ url }: Request): Promise<Response | undefined> {
  const cache = await caches.open(PHOTO_CACHE);
  for (const width of [...PHOTO_WIDTHS].reverse()) {
    const kept = await cache.match(photoUrl(photoIdOf(url) ?? '', width), { ignoreVary: true });
    if (kept) return kept;
  }
}

const photos = new CacheFirst({
  cacheName: PHOTO_CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [
    new ExpirationPlugin({
      maxEntries: MAX_PHOTOS_KEPT,
      matchOptions: { ignoreVary: true },
      purgeOnQuotaError: true,
    }),
    {
      cacheWillUpdate: async ({ response }) => (isImage(response) ? response : null),
      // A photo that was taken down stays gone; a portal's page or a proxy's error is an outage.
      handlerWillRespond: async ({ request, response }) =>
        isImage(response) || response.status === 404
          ? response
          : ((await largestKept(request)) ?? response),
      handlerDidError: ({ request }) => largestKept(request),
    },
  ],
});

/** On a link that hangs, a photo kept in another width is better than none. */
const answerInTime: RouteHandlerCallback = async (options) => {
  const answer = photos.handle(options);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([answer, silence])) ?? (await largestKept(options.request)) ?? answer;
};

export function routePhotos(): void {
  registerRoute(({ url, sameOrigin }) => sameOrigin && photoIdOf(url.href), answerInTime);
}
