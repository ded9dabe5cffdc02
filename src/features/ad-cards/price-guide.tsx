import { Link } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import { placeName } from '#domain/market/places.ts';
import { type PriceGuide, standingOf } from '#domain/price-guide/price-guide.ts';
import { Notice } from '#src/ui/notice.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { AdPrice } from './ad-price.tsx';
import { useKeyFacts } from './key-facts.ts';
import styles from './price-guide.module.css';

/** The usual range is the middle third of the scale. The marker stops at its ends. */
function Scale({ guide: { low, high }, price }: { guide: PriceGuide; price: number }) {
  const place = (1 + (price - low) / (high - low || 1)) / 3;
  return (
    <svg className={styles.scale} aria-hidden="true">
      <line x1="2%" x2="98%" y1="50%" y2="50%" />
      <line x1="34%" x2="66%" y1="50%" y2="50%" className={styles.usual} />
      <circle cx={`${2 + 96 * Math.min(1, Math.max(0, place))}%`} cy="50%" r="6" />
    </svg>
  );
}

function CloseAd({ listing }: { listing: Listing }) {
  const t = useText();
  const { language } = useLocale();
  const place = placeName(useMarket(), listing, language);
  const facts = [
    listing.status === 'sold' && t('listing.mark.sold'),
    ...useKeyFacts(listing),
    place,
  ];
  return (
    <li>
      <Link href={`/listings/${listing.id}`}>
        <bdi className={styles.title}>
          <UserText text={listing.title} />
        </bdi>
        <AdPrice ad={listing} />
        <span className={styles.facts} suppressHydrationWarning>
          {facts.filter(Boolean).join(' · ')}
        </span>
      </Link>
    </li>
  );
}

interface Props {
  guide: PriceGuide;
  price: number | null;
  /** A very low price is a risk to a buyer, and perhaps a slip of the seller's. */
  reader: 'buyer' | 'seller';
}

/** Where a price stands among those of comparable ads. A low one is never praised. */
export function PriceGuideView({ guide, price, reader }: Props) {
  const t = useText();
  const priceText = usePriceText();
  const { low, high, count, sold, closest } = guide;
  const standing = price ? standingOf(price, guide) : undefined;
  return (
    <div className={styles.guide}>
      <p className={styles.range} suppressHydrationWarning>
        {t('listing.guide.range', { low: priceText(low), high: priceText(high) })}
      </p>
      {price ? <Scale guide={guide} price={price} /> : null}
      {standing === 'suspicious' ? (
        <Notice tone="warning">{t(`listing.guide.caution.${reader}`)}</Notice>
      ) : (
        standing && <p>{t(`listing.guide.${standing}`)}</p>
      )}
      <p className={styles.basis}>{t('listing.guide.basis', { count, sold })}</p>
      {closest.length > 0 && (
        <details open={reader === 'buyer'}>
          <summary>{t('listing.guide.closest')}</summary>
          <ul className={styles.closest}>
            {closest.map((listing) => (
              <CloseAd key={listing.id} listing={listing} />
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
