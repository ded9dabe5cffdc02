import { useState } from 'react';
import { formatPrice } from '#domain/prices/format-price.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useMarket } from '#src/ui/use-market.ts';

/** Unlike an ad's price, an amount of zero is a figure, and not 'Free'. */
export function useAmountText(): (amount: number) => string {
  const { locale } = useLocale();
  const { currency } = useMarket();
  return (amount) => formatPrice(amount, locale, currency);
}

/** The state of a `PriceField`. Its amount is null, which the server refuses, until it can be read. */
export function useTypedAmount(first = '') {
  const [value, onChange] = useState(first);
  const parsed = parsePrice(value, useMarket().currency);
  return {
    amount: parsed.kind === 'amount' ? parsed.amount : null,
    field: { value, onChange, showProblem: false },
  };
}
