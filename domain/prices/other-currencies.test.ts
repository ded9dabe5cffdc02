import { expect, test } from 'vitest';
import { LOCALES } from '../locales.ts';
import { firstMarket } from '../market/packs/first-market.ts';
import { formatPrice } from './format-price.ts';
import { parsePrice } from './parse-price.ts';

const currencies = {
  TN: firstMarket('TN').currency,
  SN: firstMarket('SN', 'XOF').currency,
  FR: firstMarket('FR', 'EUR').currency,
  CA: firstMarket('CA', 'CAD').currency,
  DZ: firstMarket('DZ', 'DZD').currency,
  EG: firstMarket('EG', 'EGP').currency,
  AE: firstMarket('AE', 'AED').currency,
};

test.each([
  ['TN', '45 000 DT', 45_000],
  ['TN', '250dt', 250],
  ['TN', '120 د.ت', 120],
  ['TN', '35 مليون', 35_000],
  ['TN', '1 250,500', 1250.5],
  ['TN', '1.250.000', 1_250_000],
  ['TN', '500 millimes', 0.5],
  ['SN', '150 000 FCFA', 150_000],
  ['SN', '150.000 F CFA', 150_000],
  ['SN', '5000 francs', 5000],
  ['SN', '5000f', 5000],
  ['SN', '3 millions', 3_000_000],
  ['SN', '2 مليون', 2_000_000],
  ['FR', '12,50 €', 12.5],
  ['FR', '300 euros', 300],
  ['CA', '$1,200', 1200],
  ['DZ', '8000 DA', 8000],
  ['EG', '500 جنيه', 500],
  ['AE', '900 dirhams', 900],
])('in %s, %j is %d', (country, typed, amount) => {
  expect(parsePrice(typed, currencies[country])).toEqual({ kind: 'amount', amount });
});

test.each([
  ['TN', '45.500', [45.5, 45_500]],
  ['TN', '35 millions', [35_000, 35_000_000]],
  ['SN', '300 €', []],
  ['FR', '300 $', []],
])('in %s, %j is not guessed', (country, typed, choices) => {
  expect(parsePrice(typed, currencies[country])).toMatchObject({ kind: 'ambiguous', choices });
});

test.each(['500 DH', '900 rials', '4000 centimes'])(
  '%j is no price in another currency',
  (typed) => {
    expect(parsePrice(typed, currencies.SN).kind).toBe('invalid');
  },
);

test('a price reads back as it is shown, in every currency and language', () => {
  for (const currency of Object.values(currencies)) {
    for (const locale of LOCALES) {
      for (const amount of [12.5, 900, 45_500, 1_250_000]) {
        const shown = formatPrice(amount, locale, currency);
        expect(parsePrice(shown, currency), shown).toEqual({ kind: 'amount', amount });
      }
    }
  }
});
