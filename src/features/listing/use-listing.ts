import type { Listing } from '#domain/listings/listing.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { tappedListing } from '#src/features/ad-cards/tapped-listing.ts';

export const listingPath = (id = '') => `/listings/${encodeURIComponent(id)}`;

/** The best copy of an ad: its owner's, with what is unsent; the server's; or that of its card. */
export function useListing(id: string) {
  const { user } = useSession();
  const { body, error, loading, fromDevice, reload } = useRemote<{ data: Listing }>(
    listingPath(id),
  );
  const mine = useDeviceQuery('myListing', id);
  const own = mine && mine.status !== 'deleted' ? mine : undefined;
  const tapped = tappedListing.get();
  const isRefused = error?.status === 404 || error?.status === 400;
  const listing = own ?? body?.data ?? (tapped?.id === id && !isRefused ? tapped : undefined);
  // The server renders as a guest, who cannot see an ad that waits for a moderator.
  const mayYetCome = Boolean(user) && (loading || mine === undefined);
  return {
    listing,
    error: mayYetCome ? undefined : error,
    isGone: isRefused && !mayYetCome,
    fromDevice,
    reload,
  };
}
