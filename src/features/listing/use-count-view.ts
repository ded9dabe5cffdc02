import { useEffect, useEffectEvent } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { hasPublicPage } from '#domain/listings/listing-status.ts';
import { afterFirstPaint } from '#src/data/after-first-paint.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { sync } from '#src/data/sync.ts';
import { useCountVisit } from '#src/data/use-count-visit.ts';
import { listingPath } from './use-listing.ts';

/** Adds someone else's ad to the recently viewed, and to its seller's count of views. */
export function useCountView(listing: Listing): void {
  useCountVisit(listing);
  const { status, user } = useSession();
  const counts =
    status !== 'loading' && user?.id !== listing.seller.id && hasPublicPage(listing.status);

  const countView = useEffectEvent((id: string) =>
    afterFirstPaint()
      .then(() => sync.viewListing(listing))
      .then(() => sync.request({ method: 'POST', path: `${listingPath(id)}/view` })),
  );
  // A fresher copy of the same ad is not another view.
  useEffect(() => {
    if (counts) countView(listing.id).catch(console.warn);
  }, [counts, listing.id]);
}
