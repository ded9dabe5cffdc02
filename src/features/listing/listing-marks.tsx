import { BadgeCheck } from 'lucide-react';
import type { Listing } from '#domain/listings/listing.ts';
import { Badge } from '#src/ui/badge.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** What a buyer should know before anything else. */
export function ListingMarks({ listing, className }: { listing: Listing; className?: string }) {
  const t = useText();
  const { status, reserved, verified, demo } = listing;
  if (status === 'approved' && !reserved && !verified && !demo) return null;
  return (
    <div className={className}>
      {status !== 'approved' && (
        <Badge tone={status === 'sold' ? 'terracotta' : 'warning'}>
          {t(`listing.mark.${status}`)}
        </Badge>
      )}
      {status === 'approved' && reserved && (
        <Badge tone="warning">{t('listing.mark.reserved')}</Badge>
      )}
      {verified && (
        <Badge tone="success" icon={BadgeCheck}>
          {t('listing.mark.verified')}
        </Badge>
      )}
      {demo && <Badge>{t('listing.mark.demo')}</Badge>}
    </div>
  );
}
