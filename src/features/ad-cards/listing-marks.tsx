import { BadgeCheck } from 'lucide-react';
import type { Listing } from '#domain/listings/listing.ts';
import { EXPIRED_REASON } from '#domain/listings/status-reasons.ts';
import { Badge } from '#src/ui/badge.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

function StatusMark({ listing: { status, statusReason, takenDown } }: { listing: Listing }) {
  const t = useText();
  const isOffline = status === 'deactivated';
  if (isOffline && takenDown) return <Badge tone="danger">{t('listing.mark.takenDown')}</Badge>;
  const mark = isOffline && statusReason === EXPIRED_REASON ? 'expired' : status;
  const tone = status === 'sold' ? 'terracotta' : status === 'rejected' ? 'danger' : 'warning';
  return <Badge tone={tone}>{t(`listing.mark.${mark}`)}</Badge>;
}

export function ProMark() {
  const t = useText();
  return <Badge tone="info">{t('listing.mark.pro')}</Badge>;
}

interface Props {
  listing: Listing;
  className?: string;
  /** In a list of one's own ads, the seller's mark would be on every row. */
  own?: boolean;
}

/** What a buyer should know before anything else. */
export function ListingMarks({ listing, className, own }: Props) {
  const t = useText();
  const { status, reserved, verified, demo, seller } = listing;
  const isPro = seller.pro && !own;
  if (status === 'approved' && !reserved && !verified && !demo && !isPro) return null;
  return (
    <div className={className}>
      {status !== 'approved' && <StatusMark listing={listing} />}
      {status === 'approved' && reserved && (
        <Badge tone="warning">{t('listing.mark.reserved')}</Badge>
      )}
      {verified && (
        <Badge tone="success" icon={BadgeCheck}>
          {t('listing.mark.verified')}
        </Badge>
      )}
      {isPro && <ProMark />}
      {demo && <Badge>{t('listing.mark.demo')}</Badge>}
    </div>
  );
}
