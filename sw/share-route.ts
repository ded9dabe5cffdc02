import { registerRoute } from 'workbox-routing';
import { SHARE_LOST_PATH, SHARED } from '#domain/push/worker-messages.ts';

const SEE_OTHER = 303;

/** The share waits in a cache, since its sender may have to log in before the form opens. */
async function keepShared({ request }: { request: Request }): Promise<Response> {
  try {
    const shared = new Response(await request.formData());
    await (await caches.open(SHARED.cache)).put(SHARED.key, shared);
  } catch (error) {
    console.warn('What was shared could not be kept', error);
    return Response.redirect(SHARE_LOST_PATH, SEE_OTHER);
  }
  return Response.redirect('/sell?shared=1', SEE_OTHER);
}

export function routeShares(): void {
  registerRoute(SHARED.key, keepShared, 'POST');
}
