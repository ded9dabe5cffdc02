import { type Locale, languageOf } from '../locales.ts';
import type { Currency } from '../market/market.ts';

/** '1 250 000 €', with decimals only when there are some. 'Free' and 'on request' are the caller's words. */
export function formatPrice(amount: number, locale: Locale, currency: Currency): string {
  // Where amounts may have three decimals, only a space between thousands cannot be misread.
  const digits = amount.toLocaleString(currency.hasThreeDecimals ? 'fr' : locale, {
    numberingSystem: 'latn',
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
  });
  // French groups with a narrow space that many fonts draw too thin to see.
  return `${digits.replaceAll('\u202f', '\u00a0')}\u00a0${currency.symbols[languageOf(locale)]}`;
}
