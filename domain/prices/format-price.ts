import { type Locale, languageOf, type Names } from '../locales.ts';

const DIRHAM: Names = { en: 'DH', fr: 'DH', ar: 'درهم' };

/** '1 250 000 DH', with centimes only when there are some. 'Free' and 'on request' are the caller's words. */
export function formatPrice(amount: number, locale: Locale): string {
  const digits = amount.toLocaleString(locale, {
    numberingSystem: 'latn',
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
  });
  // French groups with a narrow space that many fonts draw too thin to see.
  return `${digits.replaceAll('\u202f', '\u00a0')}\u00a0${DIRHAM[languageOf(locale)]}`;
}
