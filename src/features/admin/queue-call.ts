import type { Listing } from '#domain/listings/listing.ts';
import type { ApiCall } from '#domain/sync/actions.ts';

/** Decides these ads as they are on screen: one that was since edited or decided is skipped. */
export function queueCall(
  ads: Listing[],
  status: 'approved' | 'rejected',
  reason?: string,
): ApiCall {
  const versions = Object.fromEntries(ads.map(({ id, version }) => [id, version]));
  const body = { ids: Object.keys(versions), versions, status, reason };
  return { method: 'POST', path: '/admin/queue', body };
}
