import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { adsOf, titles } from '#tests/support/local-ads.ts';
import { searchLocally } from './search-locally.ts';

test('each reading of a query comes with the query that undoes it', () => {
  const q = 'apartemant à casa maarif moins de 5000';
  expect(searchLocally(MOROCCO, [], { q }).readings).toEqual([
    {
      kind: 'spelling',
      typed: 'apartemant',
      value: expect.stringMatching(/^ap+art/),
      without: '"apartemant" à casa maarif moins de 5000',
    },
    { kind: 'place', value: 'casablanca', without: 'apartemant maarif moins de 5000' },
    { kind: 'district', value: 'casablanca-maarif', without: 'apartemant à casa moins de 5000' },
    { kind: 'price', value: '..5000', without: 'apartemant à casa maarif' },
  ]);
});

test('a word in quotation marks is taken as typed', () => {
  const ads = adsOf('Samsung A10', 'Samsng A20');
  expect(titles(ads, 'samsng')).toHaveLength(2);
  expect(titles(ads, '"samsng"')).toEqual(['Samsng A20']);
  expect(searchLocally(MOROCCO, ads, { q: '"samsng"' }).readings).toBeUndefined();
});

const flat = (title, city, district) => ({ title, city, district, category: 'apartments' });
const flats = adsOf(
  flat('Appartement A', 'casablanca', 'casablanca-maarif'),
  flat('Appartement B au Maârif', 'casablanca', null),
  flat('Appartement C', 'casablanca', 'casablanca-polo'),
  flat('Appartement D', 'rabat', 'rabat-agdal'),
  flat('Appartement E', 'fes', 'fes-agdal'),
);

test.each([
  ['appartement maarif', 'AB'],
  ['شقة بالمعاريف', 'AB'],
  ['appartement agdal', 'DE'],
  ['appartement agdal rabat', 'D'],
  ['appartement polo', 'C'],
  ['polo', ''],
])('a district in "%s" is a place', (q, letters) => {
  expect(
    titles(flats, q)
      .map((title) => title[12])
      .sort()
      .join(''),
  ).toBe(letters);
});

test('the district filter takes ids and names, and is counted without itself', () => {
  const query = { city: 'casablanca', district: 'Maarif,casablanca-oasis' };
  const { total, facets } = searchLocally(MOROCCO, flats, query);
  expect(total).toBe(1);
  expect(facets.district.map(({ value }) => value)).toEqual([
    'casablanca-maarif',
    'casablanca-polo',
  ]);
});
