import { ChevronRight } from 'lucide-react';
import { useIntl } from 'react-intl';
import { Link } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import { shopPath } from '#domain/shops/shop-links.ts';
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
  const { shop } = seller;
  const shown = shop ? { ...seller, name: shop.name, avatar: shop.logo } : seller;
  return (
    <Link href={shop ? shopPath(shop.handle) : path} className={styles.seller}>
      <Avatar user={shown} />
      <span className={styles.words}>
        <strong dir="auto">{displayName(shown)}</strong>
        {record?.rating ? (
          <span className={styles.rating}>
            <Stars rating={record.rating} size={14} />
            {t('listing.reviews', { count: record.reviewCount })}
          </span>
        ) : null}
        <span suppressHydrationWarning>
          {shop ? t('listing.visitShop') : t('listing.memberSince', { date })}
        </span>
      </span>
      <ChevronRight size={20} aria-hidden />
    </Link>
  );
}
