import { ChevronRight } from 'lucide-react';
import { useIntl } from 'react-intl';
import { Link } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import type { Seller } from '#domain/trust/seller.ts';
import { displayName } from '#domain/users/display-name.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { Stars } from '#src/ui/stars.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './seller-card.module.css';

export function SellerCard({ seller }: { seller: Listing['seller'] }) {
  const t = useText();
  const path = `/sellers/${seller.id}`;
  const record = useRemote<{ data: Seller }>(path).body?.data;
  const date = useIntl().formatDate(seller.memberSince, {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return (
    <Link href={path} className={styles.seller}>
      <Avatar user={seller} />
      <span className={styles.words}>
        <strong dir="auto">{displayName(seller)}</strong>
        {record?.rating ? (
          <span className={styles.rating}>
            <Stars rating={record.rating} size={14} />
            {t('listing.reviews', { count: record.reviewCount })}
          </span>
        ) : null}
        <span suppressHydrationWarning>{t('listing.memberSince', { date })}</span>
      </span>
      <ChevronRight size={20} aria-hidden />
    </Link>
  );
}
