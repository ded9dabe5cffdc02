import { expect, test } from 'vitest';
import { stockPath, stockViewOf } from '#domain/listings/stock-view.ts';
import { searched, sorted } from './matching-ads.ts';

const ads = [
  { id: 'a', title: 'Studio meublé Maârif', reference: 'A-10', price: null, status: 'sold' },
  { id: 'b', title: 'شقة ٥٩ متر', reference: 'A-9', price: 900, status: 'approved' },
  { id: 'c', title: 'Villa Maarif', price: 80, status: 'approved' },
];
const idsOf = (found) => found.map(({ id }) => id).join('');

test.each([
  ['MAARIF', 'ac'],
  ['maarif meuble', 'a'],
  ['a-1', 'a'],
  ['شقه 59', 'b'],
  ['  ', 'abc'],
])('a search for "%s" finds %s', (q, ids) => {
  expect(idsOf(searched(ads, { q }))).toBe(ids);
});

test.each([
  [{}, 'bca'],
  [{ sort: 'price' }, 'cba'],
  [{ sort: 'price', reversed: true }, 'bca'],
  [{ sort: 'reference' }, 'bac'],
  [{ sort: 'views' }, 'cab'],
])('sorted by %j, the order is %s', (view, ids) => {
  const totals = new Map([['c', { views: 4, leads: 0 }]]);
  expect(idsOf(sorted(ads, view, 'fr-FR', totals))).toBe(ids);
});

test('a view survives its address, and a spoilt address shows everything', () => {
  const read = (path) => stockViewOf(new URL(path, 'https://example.test').searchParams);
  const view = { q: 'a&b', show: 'expired', sort: 'price', reversed: true, page: 3 };
  expect(read(stockPath(view))).toEqual(view);
  expect(read('/dashboard?show=x&sort=y&page=-2')).toEqual({ reversed: false });
});
