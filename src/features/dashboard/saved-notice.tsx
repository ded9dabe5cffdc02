import { CloudUpload } from 'lucide-react';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { WhatsAppIcon } from '#src/ui/whatsapp-icon.ts';

/** Follows the ad that was just saved, from this device to the site. */
export function SavedNotice({ listing }: { listing: MyListing }) {
  const t = useText();
  const priceText = usePriceText();
  const { id, status, unsent } = listing;
  // The ad's own row says why it failed.
  if (unsent.some(({ delivery }) => delivery.state === 'failed')) return null;
  const isOnItsWay = unsent.length > 0 || !listing.onServer;
  if (isOnItsWay) return <Notice icon={CloudUpload}>{t('dashboard.saved.waiting')}</Notice>;
  if (status === 'pending') return <Notice>{t('dashboard.saved.inReview')}</Notice>;
  if (status !== 'approved') return null;
  const path = `/listings/${id}`;
  const text = `${listing.title} · ${priceText(listing.price)}\n${location.origin}${path}`;
  const actions = (
    <Row>
      <ButtonLink
        variant="primary"
        icon={WhatsAppIcon}
        href={`https://wa.me/?text=${encodeURIComponent(text)}`}
        target="_blank"
        rel="noreferrer"
      >
        {t('sell.shareOnWhatsApp')}
      </ButtonLink>
      <ButtonLink href={path}>{t('dashboard.view')}</ButtonLink>
    </Row>
  );
  return (
    <Notice tone="success" action={actions}>
      {t('dashboard.saved.online')}
    </Notice>
  );
}
