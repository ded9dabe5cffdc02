import { type RentedAd, rentPeriodOf } from '#domain/listings/rent-period.ts';
import { Price } from '#src/ui/price.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './ad-price.module.css';

interface Props {
  ad: RentedAd & { price: number | null };
  className?: string;
}

/** A price, and for a rent the time that it pays for. */
export function AdPrice({ ad, className }: Props) {
  const t = useText();
  const period = rentPeriodOf(useMarket(), ad);
  if (!ad.price || !period) return <Price amount={ad.price} className={className} />;
  return (
    <span className={className}>
      <Price amount={ad.price} />{' '}
      <span className={styles.period}>{t('listing.period', { period })}</span>
    </span>
  );
}
