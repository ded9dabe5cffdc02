import type { Listing } from '#domain/listings/listing.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { ListingShelf } from '#src/features/ad-cards/listing-shelf.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { listingPath } from './use-listing.ts';

const SELLER_ADS_SHOWN = 10;

export const similarPath = (id?: string) => `${listingPath(id)}/similar`;

export function RelatedAds({ listing: { id, seller } }: { listing: Listing }) {
  const t = useText();
  const similar = useRemote<{ data: Listing[] }>(similarPath(id));
  const sellers = useRemote<{ data: Listing[] }>(
    `/listings?seller=${seller.id}&limit=${SELLER_ADS_SHOWN + 1}`,
  );
  return (
    <>
      <ListingShelf title={t('listing.similar')} listings={similar.body?.data} />
      <ListingShelf
        title={t('listing.fromSeller')}
        listings={sellers.body?.data.filter((other) => other.id !== id).slice(0, SELLER_ADS_SHOWN)}
        action={
          <ButtonLink href={`/sellers/${seller.id}`} variant="ghost" size="small">
            {t('listing.seeAll')}
          </ButtonLink>
        }
      />
    </>
  );
}
