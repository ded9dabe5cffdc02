import type { Language, Names } from '../../locales.ts';
import type { Country, Currency, Market } from '../market.ts';
import { MOROCCO } from './morocco/morocco.ts';
import { marketOfPack } from './pack.ts';
import { STANDARD_CATEGORIES } from './standard-categories.ts';
import { TUNISIA } from './tunisia/tunisia.ts';

const PACKS = [MOROCCO, TUNISIA];

/** The market when COUNTRY is not set, and that of every store made before there was a choice. */
export const DEFAULT_MARKET = MOROCCO;

function inEachLanguage(word: (language: Language) => string): Names {
  return { en: word('en'), fr: word('fr'), ar: word('ar') };
}

/** Right for most countries. The operator can correct it with `joutia site import`. */
function frenchPreposition(name: string): string {
  const [first = ''] = name.split(/[ -]/);
  if (/^(?:États|Pays|Émirats|Îles|Philippines|Comores|Seychelles|Maldives)$/.test(first))
    return 'aux';
  if (/^(?:Madagascar|Cuba|Djibouti|Maurice|Malte|Chypre|Monaco|Bahreïn|Oman)$/.test(first))
    return 'à';
  if (/^(?:Mexique|Cambodge|Mozambique|Zimbabwe|Belize|Suriname)$/.test(first)) return 'au';
  return /^[AEÉIOU]|e$|^Haïti$/.test(first) ? 'en' : 'au';
}

function countryOf(code: string): Country {
  const names = inEachLanguage(
    (language) => new Intl.DisplayNames(language, { type: 'region' }).of(code) ?? code,
  );
  const { en, fr, ar } = names;
  return {
    code,
    names,
    within: { en: `in ${en}`, fr: `${frenchPreposition(fr)} ${fr}`, ar: `في ${ar}` },
    everywhere: { en: `All of ${en}`, fr: 'Tout le pays', ar: `كل ${ar}` },
  };
}

function currencyOf(code: string, country: string): Currency {
  const format = (locale: string, currencyDisplay: 'symbol' | 'narrowSymbol' | 'name') =>
    new Intl.NumberFormat(locale, { style: 'currency', currency: code, currencyDisplay });
  const written = (display: 'symbol' | 'narrowSymbol' | 'name', amount: number) =>
    inEachLanguage((language) => {
      const parts = format(`${language}-${country}`, display).formatToParts(amount);
      return parts.find(({ type }) => type === 'currency')?.value ?? code;
    });
  const names = written('name', 1000);
  const fullNames = [names, written('name', 1)].flatMap((each) => Object.values(each));
  // People say 'francs' for 'francs CFA (BCEAO)', and 'dollars' for 'Canadian dollars'.
  const shortNames = [names.fr, written('name', 1).fr, names.ar].map((name) => name.split(' ')[0]);
  const symbols = written('symbol', 1);
  const signs = [symbols, written('narrowSymbol', 1)].flatMap((each) => Object.values(each));
  const words = [
    ...fullNames,
    ...shortNames,
    ...signs.flatMap((sign) => [sign, ...sign.split(/\s/)]),
  ];
  return {
    code,
    symbols,
    names,
    words: [...new Set(words.filter((word) => word !== undefined))],
    smallUnits: [],
    millionsPerUnit: null,
    hasThreeDecimals: format('en', 'symbol').resolvedOptions().maximumFractionDigits === 3,
  };
}

/** A country's pack, or for any other country the standard categories and no places. */
export function firstMarket(country = DEFAULT_MARKET.country.code, currencyCode?: string): Market {
  const pack = PACKS.find((each) => each.country.code === country);
  const code = currencyCode ?? pack?.currency.code;
  if (!code) {
    throw new Error(`CURRENCY must be set with COUNTRY=${country}, to a code such as EUR or XOF.`);
  }
  return marketOfPack({
    country: pack?.country ?? countryOf(country),
    currency: pack?.currency.code === code ? pack.currency : currencyOf(code, country),
    categories: pack?.categories ?? STANDARD_CATEGORIES,
    places: pack?.places ?? [],
  });
}
