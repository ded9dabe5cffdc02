import type { Language } from '../locales.ts';
import type { Market } from './market.ts';

/** What any text of the catalogues may name, so that none names a country or a currency itself. */
export function textValuesOf({ country, currency }: Market, language: Language) {
  return {
    within: country.within[language],
    everywhere: country.everywhere[language],
    currency: currency.symbols[language],
    currencyName: currency.names[language],
  };
}
