import { MAX_PRICE_DIRHAMS } from '../limits.ts';
import { fold } from '../text/fold.ts';
import { readNumber } from './read-number.ts';

export type AmbiguousPriceReason = 'millions' | 'rials' | 'foreign_currency' | 'range';
export type InvalidPriceReason = 'not_a_number' | 'negative' | 'too_large' | 'too_precise';

export type ParsedPrice =
  | { kind: 'amount'; amount: number }
  | { kind: 'on_request' }
  /** `choices` are the amounts in dirhams that it may mean; none for a foreign currency. */
  | { kind: 'ambiguous'; reason: AmbiguousPriceReason; choices: number[] }
  | { kind: 'invalid'; reason: InvalidPriceReason };

const CENTIMES_PER_DIRHAM = 100;
const RIALS_PER_DIRHAM = 20;

// All patterns match folded text.
const FREE = /^(?:gratuite?|gratuitement|free|don|fabor|فابور|مجانا|مجاني|بالمجان)$/;
const NO_PRICE =
  /^(?:|[-–—?]|n\/?[ac]|null|non (?:specifie|precise|communique)|sur demande|a (?:discuter|convenir|negocier)|(?:nous )?contacte[rz](?:[ -](?:moi|nous))?|(?:up)?on request|not specified|unspecified|contact (?:me|us)|غير محدد|عند الطلب|حسب الطلب|حسب الاتفاق)$/;
const LABEL = /^(?:prix|price|الثمن|السعر)\s*:?/;
const REMARK =
  /\(?(?:a debattre|(?:non )?negociable|negotiable|fixe|ttc|(?:غير )?قابل (?:للتفاوض|للنقاش))\)?|(?:\/|par |per )\s*(?:mois|jour|nuit|month|day|night)$/g;
const FOREIGN = /[€$£]|(?<![a-z])(?:eur|euros?|usd|gbp|dollars?|pounds?)(?![a-z])|[اي]ورو|دولار/;
const DIRHAMS = /(?:de )?(?:dirhams?|dhs?\.?|drhm|mad)(?![a-z])|دراهم|درهما?|د\.? ?م\.?|دهـ?/g;
const CENTIMES = /(?:de )?(?:centimes?|cts|santim)$|سنتيم$/;
const RIALS = /(?:de )?(?:r[iy]+als?)$|ريال$/;
const SCALE = /(?:(k|mille|thousand|الف|الاف)|(m|millions?|mlyoun|melyoun)|(مليون|ملايين))$/;
const RANGE = /^(?:de |entre |from |من )?(.*\d.*?)(?:[-–—]| (?:a|et|to|الي) )(.*\d.*)$/;

function amountOf(exact: number): ParsedPrice {
  if (exact > MAX_PRICE_DIRHAMS) return { kind: 'invalid', reason: 'too_large' };
  return { kind: 'amount', amount: Math.round(exact * 100) / 100 };
}

function oneOf(reason: AmbiguousPriceReason, readings: ParsedPrice[]): ParsedPrice {
  const choices = readings.flatMap((reading) =>
    reading.kind === 'amount' ? [reading.amount] : [],
  );
  if (choices.length === 0) return readings[0] ?? { kind: 'invalid', reason: 'not_a_number' };
  return { kind: 'ambiguous', reason, choices: [...new Set(choices)] };
}

function parseAmount(text: string): ParsedPrice {
  const bare = text.replace(DIRHAMS, '').trim();
  const counted = bare.replace(CENTIMES, '').replace(RIALS, '').trim();
  const [scale, thousands, latinMillions, arabicMillions] = SCALE.exec(counted) ?? [];
  const digits = counted.replace(SCALE, '').trim();
  if (/^[-−–]\s*\d/.test(digits)) return { kind: 'invalid', reason: 'negative' };

  // Before 'k' or 'million' a lone separator is a decimal point: '1,250 million'.
  const isFraction = /^\d+[.,]\d+$/.test(digits);
  const number = scale && isFraction ? Number(digits.replace(',', '.')) : readNumber(digits);
  if (number === undefined)
    return { kind: 'invalid', reason: isFraction ? 'too_precise' : 'not_a_number' };

  const value = number * (thousands ? 1e3 : scale ? 1e6 : 1);
  const fromCentimes = amountOf(value / CENTIMES_PER_DIRHAM);
  if (CENTIMES.test(bare)) return fromCentimes;
  if (RIALS.test(bare)) {
    // A rial is a twentieth of a dirham in most of the country, and half a dirham in the north.
    return oneOf('rials', [amountOf(value / RIALS_PER_DIRHAM), amountOf(value / 2)]);
  }
  if (bare !== text.trim()) return amountOf(value);
  // In Darija a million is always of centimes. In French and English it may be either.
  if (arabicMillions) return fromCentimes;
  return latinMillions ? oneOf('millions', [fromCentimes, amountOf(value)]) : amountOf(value);
}

/** What a typed price means in dirhams. It never guesses between two readings. */
export function parsePrice(typed: string): ParsedPrice {
  const text = fold(typed)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(LABEL, '')
    .replace(REMARK, '')
    .trim();
  if (text.length > 80) return { kind: 'invalid', reason: 'not_a_number' };
  if (NO_PRICE.test(text)) return { kind: 'on_request' };
  if (FREE.test(text)) return { kind: 'amount', amount: 0 };
  if (FOREIGN.test(text) && /\d/.test(text)) {
    return { kind: 'ambiguous', reason: 'foreign_currency', choices: [] };
  }
  const ends = RANGE.exec(text)?.slice(1).map(parseAmount);
  return ends?.every(({ kind }) => kind === 'amount') ? oneOf('range', ends) : parseAmount(text);
}
