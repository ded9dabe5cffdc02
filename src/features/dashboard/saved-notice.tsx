import { CloudUpload } from 'lucide-react';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** Follows the ad that was just saved, from this device to the site. */
export function SavedNotice({ listing }: { listing: MyListing }) {
  const t = useText();
  const { id, status, unsent } = listing;
  // The ad's own row says why it failed.
  if (unsent.some(({ delivery }) => delivery.state === 'failed')) return null;
  const isOnItsWay = unsent.length > 0 || !listing.onServer;
  if (isOnItsWay) return <Notice icon={CloudUpload}>{t('dashboard.saved.waiting')}</Notice>;
  if (status === 'pending') return <Notice>{t('dashboard.saved.inReview')}</Notice>;
  if (status !== 'approved') return null;
  const view = <ButtonLink href={`/listings/${id}`}>{t('dashboard.view')}</ButtonLink>;
  return (
    <Notice tone="success" action={view}>
      {t('dashboard.saved.online')}
    </Notice>
  );
}
