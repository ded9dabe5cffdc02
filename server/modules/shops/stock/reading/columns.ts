import { AD_FIELDS, type ColumnMapping } from '#domain/csv/csv-fields.ts';
import { allAttributes } from '#domain/market/categories.ts';
import { type Market, perMarket } from '#domain/market/market.ts';
import { currencyWords } from '#domain/prices/currency-words.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { HEADERS, PREFIXES, QUALIFIERS, wordsOf } from './header-words.ts';
import { excerpt, type Note } from './notes.ts';
import { isForeign, unitOfHeader } from './read-price.ts';

const PRICE_FIELDS = ['price', 'promoPrice'];
const QUANTITY = /^(?:quantite|qte|qty|quantity|كميه)$/;
const LINE_TOTAL = /^(?:montant|amount)$/;

/** Every header that we know, by its first word. A lower rank is a surer header. */
const knownHeaders = perMarket((market) => {
  const named = [
    // An attribute that an operator named 'Prix' must not take the column of the prices.
    ...AD_FIELDS.map((field) => [field, ownHeaders(field)] as const),
    ...allAttributes(market).map(({ id, names }) => [id, [id, ...Object.values(names)]] as const),
    ...Object.entries(HEADERS).map(([field, headers]) => [field, headers.split(',')] as const),
  ].flatMap(([field, headers]) => headers.map((header) => ({ field, words: wordsOf(header) })));
  const byFirstWord = new Map<string, { field: string; words: string[]; rank: number }[]>();
  for (const [rank, header] of named.entries()) {
    const [first] = header.words;
    if (first) byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), { ...header, rank }]);
  }
  return byFirstWord;
});

/** A field's headers as far as its plain names in English and French. */
function ownHeaders(field: string): string[] {
  const headers = HEADERS[field]?.split(',') ?? [];
  return headers.slice(0, headers.indexOf(field) + 2);
}

const qualifiersOf = perMarket(({ currency }) => {
  const words = currencyWords(currency).flatMap(wordsOf);
  return new Set([...QUALIFIERS, ...words, ...words.map((word) => `بال${word}`)]);
});

/** Of several prices, buyers pay the one with tax, in the site's currency. */
function priceHandicap(market: Market, header: string, words: string[]): number {
  const isAbroad = isForeign(unitOfHeader(header, market.currency), market.currency);
  if (isAbroad) return 2;
  if (LINE_TOTAL.test(words[0] ?? '')) return 1.5;
  return words.includes('ht') ? 1 : 0;
}

/** The fields that a header may name. */
function readingsOf(market: Market, header: string, prefix: string | undefined) {
  const all = wordsOf(header);
  const [first = ''] = all;
  const forms = first === prefix || PREFIXES.has(first) ? [all, all.slice(1)] : [all];
  return forms.flatMap((column, cut) =>
    (knownHeaders(market).get(column[0] ?? '') ?? []).flatMap(({ field, words, rank }) => {
      if (!words.every((word, at) => column[at] === word)) return [];
      const isPrice = PRICE_FIELDS.includes(field);
      const fits = (word: string) =>
        qualifiersOf(market).has(word) ||
        (isPrice && unitOfHeader(word.toUpperCase(), market.currency) !== '') ||
        (field === 'photos' && /^\d+$/.test(word));
      if (!column.slice(words.length).every(fits)) return [];
      const handicap = isPrice ? priceHandicap(market, header, column) : 0;
      return [{ field, handicap, rank: rank + cut / 2 }];
    }),
  );
}

/** The word with which a program began every header, as in 'moto_name' and 'moto_price'. */
function sharedPrefix(headers: string[]): string | undefined {
  const [first, ...others] = headers.filter(Boolean).map((header) => wordsOf(header)[0]);
  return others.length > 0 && others.every((word) => word === first) ? first : undefined;
}

/** Each field goes to the one column whose header says it best: 'Titre' before 'Nom'. */
export function matchColumns(market: Market, headers: string[]): ColumnMapping {
  const prefix = sharedPrefix(headers);
  const readings = headers
    .flatMap((header, at) => readingsOf(market, header, prefix).map((each) => ({ ...each, at })))
    .sort((a, b) => a.handicap - b.handicap || a.rank - b.rank);
  const mapping: ColumnMapping = headers.map(() => null);
  for (const { field, at } of readings) {
    if (mapping[at] === null && !mapping.includes(field)) mapping[at] = field;
  }
  // Only an export has a version of the ad. A dealer's 'Version' is that of the car.
  return mapping.map((field) => (field === 'version' && !mapping.includes('id') ? null : field));
}

/** The column of the photos, with those that continue it: 'Photo 1', 'Photo 2' and so on. */
export function photoColumns(headers: string[], mapping: ColumnMapping): number[] {
  const first = mapping.indexOf('photos');
  const stemOf = (header = '') => wordsOf(header.replace(/\d+/g, ' ')).join(' ');
  const continues = (at: number) =>
    !mapping[at] && /\d/.test(headers[at] ?? '') && stemOf(headers[at]) === stemOf(headers[first]);
  return first < 0 ? [] : [...headers.keys()].filter((at) => at === first || continues(at));
}

/** Without a column of titles, they are made from the make, the model and the year. */
export function hasTitles(mapping: ColumnMapping): boolean {
  const has = (field: string) => mapping.includes(field);
  return has('title') || (has('model') && (has('make') || has('brand')));
}

export function requireTitle(headers: string[], mapping: ColumnMapping): void {
  if (hasTitles(mapping)) return;
  throw new Refusal(400, 'csv_no_title', { values: { columns: headers.join(', ').slice(0, 300) } });
}

/** What a shop should know about its whole file before it imports it. */
export function mappingWarnings(market: Market, headers: string[], mapping: ColumnMapping): Note[] {
  const header = headers[mapping.indexOf('price')] ?? headers[mapping.indexOf('promoPrice')];
  if (header === undefined) return [{ code: 'no_price_column' }];
  const words = wordsOf(header);
  const hasQuantities = headers.some((each) => QUANTITY.test(wordsOf(each)[0] ?? ''));
  const doubts = {
    price_before_tax: words.includes('ht'),
    price_may_be_total: hasQuantities && LINE_TOTAL.test(words[0] ?? ''),
    price_column_foreign: isForeign(unitOfHeader(header, market.currency), market.currency),
  };
  return Object.entries(doubts).flatMap(([code, holds]) =>
    holds ? [{ code, values: { column: excerpt(header) } }] : [],
  );
}
