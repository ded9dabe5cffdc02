import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PRICE } from '../limits.ts';
import { LOCALES } from '../locales.ts';
import { DIRHAM } from '../market/packs/morocco/currency.ts';
import { formatPrice } from './format-price.ts';
import { parsePrice } from './parse-price.ts';

test.each([
  ['2400', 2400],
  ['2400.0', 2400],
  ['3\u202f750\u202f000 DH', 3_750_000],
  ['2\u00a0400dhs', 2400],
  ['3.750.000', 3_750_000],
  ['MAD 3,750,000', 3_750_000],
  ['14.200', 14_200],
  ['14,200', 14_200],
  ['49,90', 49.9],
  ['2.400,75 Dh', 2400.75],
  ["2'400.75", 2400.75],
  ['٤٢٠٠ درهم', 4200],
  ['٤٬٢٠٠٫٥', 4200.5],
  ['\u200f2.400 د.م.\u200f', 2400],
  ['62k', 62_000],
  ['1,5k dh', 1500],
  ['٣ آلاف درهم', 3000],
  ['45 مليون', 450_000],
  ['30 alf', 30_000],
  ['4 alaf dh', 4000],
  ['alf drhm', 1000],
  ['ألفين درهم', 2000],
  ['مليون', 10_000],
  ['مليون ونص', 15_000],
  ['زوج مليون و نص', 25_000],
  ['3 د المليون', 30_000],
  ['٥ ديال الملاين', 50_000],
  ['alfayn w ns dh', 2500],
  ['7 دراهم ونصف', 7.5],
  ['3 mlayn santim', 30_000],
  ['6 مليون سنتيم', 60_000],
  ['2 مليون درهم', 2_000_000],
  ['1,4 million de dirhams', 1_400_000],
  ['1,250 million dh', 1_250_000],
  ['9 millions de centimes', 90_000],
  ['30 alf frank', 300],
  ['خمسين درهم', 50],
  ['ربعة د المليون', 40_000],
  ['1.2 MDH', 1_200_000],
  ['Prix : 900 DH à débattre', 900],
  ['3500 dh / mois', 3500],
  ['0', 0],
  ['GRATUIT', 0],
  ['مجانًا', 0],
])('%s is an amount', (typed, amount) => {
  expect(parsePrice(typed, DIRHAM)).toEqual({ kind: 'amount', amount });
});

test.each([
  '',
  '  ',
  'N/A',
  'Prix non spécifié',
  'à débattre',
  'Price on request',
  'السعر غير محدد',
])('"%s" is a price on request', (typed) =>
  expect(parsePrice(typed, DIRHAM)).toEqual({ kind: 'on_request' }),
);

test.each([
  ['15 millions', 'millions', [150_000, 15_000_000]],
  ['4000 ريال', 'small_unit', [200, 2000]],
  ['30 alf ryal', 'small_unit', [1500, 15_000]],
  ['tlatin alf ryal', 'small_unit', [1500, 15_000]],
  ['ميتين ألف ريال', 'small_unit', [10_000, 100_000]],
  ['30alf riyal', 'small_unit', [1500, 15_000]],
  ['٣٠ ألف ريال', 'small_unit', [1500, 15_000]],
  ['5 تالاف ريال', 'small_unit', [250, 2500]],
  ['alfayn rial', 'small_unit', [100, 1000]],
  ['mlyon o nos', 'millions', [15_000, 1_500_000]],
  ['2 millions et demi', 'millions', [25_000, 2_500_000]],
  ['5 d lmlayn', 'millions', [50_000, 5_000_000]],
  ['300 €', 'foreign_currency', []],
  ['$300', 'foreign_currency', []],
  ['800-1200', 'range', [800, 1200]],
  ['de 800 à 1 200 DH', 'range', [800, 1200]],
])('%s is never guessed', (typed, reason, choices) => {
  expect(parsePrice(typed, DIRHAM)).toEqual({ kind: 'ambiguous', reason, choices });
});

test.each([
  ['-20', 'negative'],
  ['2e6', 'not_a_number'],
  ['0x10', 'not_a_number'],
  ['06 12 34 56 78', 'not_a_number'],
  ['1,2,3', 'not_a_number'],
  ['DH', 'not_a_number'],
  ['0,125', 'too_precise'],
  ['10000000000', 'too_large'],
])('%s is refused', (typed, reason) => {
  expect(parsePrice(typed, DIRHAM)).toEqual({ kind: 'invalid', reason });
});

test('a price reads back as it is shown, in every language', () => {
  const centimes = fc.oneof(fc.nat(200_000), fc.integer({ min: 0, max: MAX_PRICE * 100 }));
  fc.assert(
    fc.property(centimes, fc.constantFrom(...LOCALES), (count, locale) => {
      const amount = count / 100;
      expect(parsePrice(formatPrice(amount, locale, DIRHAM), DIRHAM)).toEqual({
        kind: 'amount',
        amount,
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('whatever is typed, an amount is within the limits', () => {
  const piece = fc.constantFrom(
    ...'1 0 999 ٥ . , - k e dh million مليون ريال سنتيم €'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' })), (typed) => {
      const price = parsePrice(typed, DIRHAM);
      const amounts =
        price.kind === 'amount' ? [price.amount] : price.kind === 'ambiguous' ? price.choices : [];
      expect(
        amounts.filter((n) => !(n >= 0 && n <= MAX_PRICE && Number(n.toFixed(2)) === n)),
      ).toEqual([]);
    }),
    { seed: 2, numRuns: 3000 },
  );
});
