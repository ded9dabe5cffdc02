import type { Currency } from '#domain/market/market.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { excerpt, type Note } from './notes.ts';

const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));
const THOUSANDS = /^(?:milliers?|thousands)$/i;
const BARE_NUMBER = /^[\p{Nd}\s.,'’٫٬]+$/u;

/** Whether a unit is money other than the site's. */
export function isForeign(unit: string, currency: Currency): boolean {
  if (!unit) return false;
  const price = parsePrice(`1 ${unit}`, currency);
  if (price.kind === 'invalid') return unit.split(' ').some((word) => CURRENCY_CODES.has(word));
  return price.kind === 'ambiguous' && price.reason === 'foreign_currency';
}

/** The words of a header that say what its numbers count: '€' in 'Prix (€)', or 'en milliers'. */
export function unitOfHeader(header: string, currency: Currency): string {
  const words = header.match(/\p{L}+|\p{Sc}/gu) ?? [];
  const isUnit = (word: string) =>
    CURRENCY_CODES.has(word) ||
    (!/^(?:ttc|fixe|m)$/i.test(word) && parsePrice(`1000 ${word}`, currency).kind !== 'invalid');
  return words
    .map((word) => word.replace(THOUSANDS, 'k'))
    .filter(isUnit)
    .join(' ');
}

/**
 * The price in a cell, or why its row is left out. A bare number counts in the unit that the row's
 * currency cell names, or else in that of the column's header.
 */
export function readPrice(
  cell: string,
  units: { ofRow: string; ofColumn: string },
  currency: Currency,
): { price: number | null } | { skip: Note } {
  const isBare = BARE_NUMBER.test(cell);
  const typed = isBare ? `${cell} ${units.ofColumn || units.ofRow}`.trim() : cell;
  // A scraper parts the amount from its currency with a comma.
  const price = parsePrice(typed.replace(/(\d),\s*(?=\p{L})/u, '$1 '), currency);
  const refuse = (reason: string, shown: string) => ({
    skip: { code: `price_${reason}`, values: { price: excerpt(shown) } },
  });
  if (price.kind === 'on_request') return { price: null };
  // Whatever a currency cell names, it is another currency unless it is the site's.
  if (units.ofRow && parsePrice(`1 ${units.ofRow}`, currency).kind !== 'amount')
    return refuse('foreign_currency', `${cell} ${units.ofRow}`);
  if (price.kind === 'amount') return { price: price.amount };
  const isAbroad = isForeign(unitOfHeader(typed, currency), currency);
  return refuse(isAbroad ? 'foreign_currency' : price.reason, typed);
}
