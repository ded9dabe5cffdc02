import type { Listing } from '#domain/listings/listing.ts';
import type { PriceGuide } from '#domain/price-guide/price-guide.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { PriceGuideView } from '#src/features/ad-cards/price-guide.tsx';
import { listingPath } from './use-listing.ts';

export const priceGuidePath = (id?: string) => `${listingPath(id)}/price-guide`;

/** Shows nothing where there are too few comparable ads to tell. */
export function FairPrice({ listing: { id, price, seller } }: { listing: Listing }) {
  const { user } = useSession();
  const guide = useRemote<{ data: PriceGuide | null }>(priceGuidePath(id)).body?.data;
  if (!guide) return null;
  return (
    <PriceGuideView
      guide={guide}
      price={price}
      reader={user?.id === seller.id ? 'seller' : 'buyer'}
    />
  );
}
