import { MAX_PRICE } from '../limits.ts';
import type { Currency } from '../market/market.ts';
import { fold } from '../text/fold.ts';
import { anyOfWords, currencyWords } from './currency-words.ts';
import { readNumber } from './read-number.ts';
import { inDigits } from './spoken-amounts.ts';

export type AmbiguousPriceReason =
  'millions' | 'small_unit' | 'decimals' | 'foreign_currency' | 'range';
export type InvalidPriceReason = 'not_a_number' | 'negative' | 'too_large' | 'too_precise';

export type ParsedPrice =
  | { kind: 'amount'; amount: number }
  | { kind: 'on_request' }
  /** `choices` are the amounts that it may mean; none for a foreign currency. */
  | { kind: 'ambiguous'; reason: AmbiguousPriceReason; choices: number[] }
  | { kind: 'invalid'; reason: InvalidPriceReason };

// All patterns match folded text.
const FREE = /^(?:gratuite?|gratuitement|free|don|fabor|فابور|مجانا|مجاني|بالمجان)$/;
const NO_PRICE =
  /^(?:|[-–—?]|n\/?[ac]|null|non (?:specifie|precise|communique)|sur demande|a (?:discuter|convenir|negocier|consulter)|nous consulter|(?:nous )?contacte[rz](?:[ -](?:moi|nous))?|(?:up)?on request|not specified|unspecified|contact (?:me|us)|غير محدد|عند الطلب|حسب الطلب|حسب الاتفاق)$/;
const LABEL = /^(?:prix|price|الثمن|السعر)\s*:?/;
const REMARK =
  /\(?(?:a debattre|(?:non )?negociable|negotiable|fixe|ttc|(?:غير )?قابل (?:للتفاوض|للنقاش))\)?|(?:\/|par |per )\s*(?:mois|jour|nuit|month|day|night)$/g;
const FOREIGN = /[€$£]|(?:^|[^a-z])(?:eur|euros?|usd|gbp|dollars?|pounds?)(?![a-z])|[اي]ورو|دولار/;
const SCALE =
  /(?:(k|milles?|thousand|al[ae]?f|alaaf|elf|الف|الفا|الاف|تالاف)|(m|millions?|me?l[iy](?:ou|o|u)n|mla[iy]e?n)|(مليون|ملايين|ملاين))$/;
const RANGE = /^(?:de |entre |from |من )?(.*\d.*?)(?:[-–—]| (?:a|et|to|الي) )(.*\d.*)$/;

function amountOf(exact: number): ParsedPrice {
  if (exact > MAX_PRICE) return { kind: 'invalid', reason: 'too_large' };
  return { kind: 'amount', amount: Math.round(exact * 100) / 100 };
}

function oneOf(reason: AmbiguousPriceReason, readings: ParsedPrice[]): ParsedPrice {
  const choices = readings.flatMap((reading) =>
    reading.kind === 'amount' ? [reading.amount] : [],
  );
  if (choices.length === 0) return readings[0] ?? { kind: 'invalid', reason: 'not_a_number' };
  return { kind: 'ambiguous', reason, choices: [...new Set(choices)] };
}

const patterns = new WeakMap<Currency, { name: RegExp; smallUnits: RegExp[] }>();

/** Made once, since an import reads a price in every row. */
function patternsOf(currency: Currency) {
  const known = patterns.get(currency) ?? {
    // It may be joined to a scale, as in '5kdt', but to no other letter.
    name: new RegExp(
      `(?:de |((?:^|\\P{L})\\p{L}??))${anyOfWords(currencyWords(currency))}\\.?(?!\\p{L})`,
      'gu',
    ),
    smallUnits: currency.smallUnits.map(({ words }) => new RegExp(`(?:de )?${anyOfWords(words)}$`)),
  };
  patterns.set(currency, known);
  return known;
}

/** The text without the currency's name, wherever that stands. */
function withoutCurrency(text: string, currency: Currency): string {
  return text.replace(patternsOf(currency).name, '$1').trim();
}

/** With three decimals, '45.500' is forty-five and a half as well as forty-five thousand five hundred. */
function withThreeDecimals(digits: string): ParsedPrice | undefined {
  const [, whole = '', decimals] = /^(.*\d)[.,](\d{3})$/.exec(digits) ?? [];
  const units = readNumber(whole);
  if (units === undefined || whole.includes(digits.at(-4) ?? '')) return undefined;
  const small = amountOf(units + Number(decimals) / 1000);
  const large = readNumber(digits);
  return large === undefined ? small : oneOf('decimals', [small, amountOf(large)]);
}

function parseAmount(text: string, currency: Currency): ParsedPrice {
  const bare = withoutCurrency(text, currency);
  const unitPatterns = patternsOf(currency).smallUnits;
  const unit = currency.smallUnits[unitPatterns.findIndex((pattern) => pattern.test(bare))];
  const counted = unitPatterns.reduce((rest, pattern) => rest.replace(pattern, ''), bare).trim();
  const [scale, thousands, latinMillions, arabicMillions] = SCALE.exec(counted) ?? [];
  const digits = counted.replace(SCALE, '').trim();
  if (/^[-−–]\s*\d/.test(digits)) return { kind: 'invalid', reason: 'negative' };
  const precise = currency.hasThreeDecimals && !scale && !unit && withThreeDecimals(digits);
  if (precise) return precise;

  // Before 'k' or 'million' a lone separator is a decimal point: '1,250 million'.
  const isFraction = /^\d+[.,]\d+$/.test(digits);
  const number = scale && isFraction ? Number(digits.replace(',', '.')) : readNumber(digits);
  if (number === undefined)
    return { kind: 'invalid', reason: isFraction ? 'too_precise' : 'not_a_number' };

  const value = number * (thousands ? 1e3 : scale ? 1e6 : 1);
  const [reading, ...others] = unit?.perUnit.map((rate) => amountOf(value / rate)) ?? [];
  if (reading) return others.length > 0 ? oneOf('small_unit', [reading, ...others]) : reading;
  if (bare !== text.trim() || !currency.millionsPerUnit) return amountOf(value);
  // In Arabic a million always counts the small unit. In French and English it may count either.
  const spoken = amountOf(value / currency.millionsPerUnit);
  if (arabicMillions) return spoken;
  return latinMillions ? oneOf('millions', [spoken, amountOf(value)]) : amountOf(value);
}

/** What a typed price means in the site's currency. It never guesses between two readings. */
export function parsePrice(typed: string, currency: Currency): ParsedPrice {
  const text = fold(typed)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(LABEL, '')
    .replace(REMARK, '')
    .trim();
  if (text.length > 80) return { kind: 'invalid', reason: 'not_a_number' };
  if (NO_PRICE.test(text)) return { kind: 'on_request' };
  if (FREE.test(text)) return { kind: 'amount', amount: 0 };
  if (FOREIGN.test(withoutCurrency(text, currency)) && /\d/.test(text)) {
    return { kind: 'ambiguous', reason: 'foreign_currency', choices: [] };
  }
  const ends = RANGE.exec(text)
    ?.slice(1)
    .map((end) => parseAmount(end, currency));
  return ends?.every(({ kind }) => kind === 'amount')
    ? oneOf('range', ends)
    : parseAmount(inDigits(text), currency);
}
