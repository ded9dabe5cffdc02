import { formatPrice } from '#domain/prices/format-price.ts';
import { classNames } from './class-names.ts';
import styles from './price.module.css';
import { useLocale } from './texts/use-locale.ts';
import { useText } from './texts/use-text.ts';
import { useMarket } from './use-market.ts';

/** Words a price, for use inside a sentence. Null is "on request". */
export function usePriceText(): (amount: number | null) => string {
  const t = useText();
  const { locale } = useLocale();
  const { currency } = useMarket();
  return (amount) => {
    if (amount === null) return t('ui.price.onRequest');
    return amount === 0 ? t('ui.price.free') : formatPrice(amount, locale, currency);
  };
}

export function Price({ amount, className }: { amount: number | null; className?: string }) {
  const text = usePriceText()(amount);
  return (
    // The server and the browser may group digits differently.
    <bdi className={classNames(styles.price, className)} suppressHydrationWarning>
      {text}
    </bdi>
  );
}
