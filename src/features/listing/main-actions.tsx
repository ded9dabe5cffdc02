import { MessageCircle, Pencil, Search } from 'lucide-react';
import type { Listing } from '#domain/listings/listing.ts';
import { waysOfShowPhone } from '#domain/users/phone-ways.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { browsePath } from '#src/features/browse/browse-address.ts';
import { CallButtons } from '#src/features/call/call-buttons.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { oneTapAway } from '#src/ui/one-tap.ts';
import { useSite } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { listingPath } from './use-listing.ts';

const MAIN = { variant: 'primary', size: 'large' } as const;

/** What this reader most likely came to do. */
export function MainActions({ listing }: { listing: Listing }) {
  const t = useText();
  const { user } = useSession();
  const { hasPromotion } = useSite();
  const { id, seller, status, category } = listing;

  if (user?.id === seller.id) {
    return (
      <>
        <ButtonLink {...MAIN} href={`${listingPath(id)}/edit`} icon={Pencil}>
          {t('listing.edit')}
        </ButtonLink>
        {hasPromotion && status === 'approved' ? (
          <ButtonLink size="large" href={`${listingPath(id)}/promote`}>
            {t('listing.promote')}
          </ButtonLink>
        ) : (
          <ButtonLink size="large" href="/dashboard">
            {t('headers.myAds')}
          </ButtonLink>
        )}
      </>
    );
  }
  if (status !== 'approved') {
    return (
      <ButtonLink {...MAIN} href={browsePath({ category })} icon={Search}>
        {t('listing.findAnother')}
      </ButtonLink>
    );
  }
  // An ad that an earlier release stored on the device has only `hasPhone`.
  const ways = seller.phoneWays ?? (seller.hasPhone && waysOfShowPhone(true));
  return (
    <>
      <ButtonLink {...MAIN} {...oneTapAway} href={`/messages?listing=${id}`} icon={MessageCircle}>
        {t('listing.message')}
      </ButtonLink>
      {ways && <CallButtons path={listingPath(id)} title={listing.title} ways={ways} />}
    </>
  );
}
