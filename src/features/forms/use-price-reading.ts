import type { ParsedPrice } from '#domain/prices/parse-price.ts';
import { usePriceText } from '#src/ui/price.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** Words how a typed price was read, or why it was not. */
export function usePriceReading(): (price: ParsedPrice) => string {
  const t = useText();
  const priceText = usePriceText();
  return (price) =>
    price.kind === 'amount' || price.kind === 'on_request'
      ? t('prices.readAs', { price: priceText(price.kind === 'amount' ? price.amount : null) })
      : t(`prices.problem.${price.reason}`);
}
