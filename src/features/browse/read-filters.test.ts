import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { browsePath } from './browse-address.ts';
import { readFilters } from './read-filters.ts';

const pathOf = (form) => browsePath(readFilters(MOROCCO, new URLSearchParams(form)));

test.each([
  ['a price is read as people type it', { maxPrice: '120 مليون' }, '?maxPrice=1200000'],
  ['a dot may group thousands', { minPrice: '1.500' }, '?minPrice=1500'],
  ['centimes survive the address', { minPrice: '12.5' }, '?minPrice=12.5'],
  ['an ambiguous price is never guessed', { maxPrice: '12 millions' }, ''],
  ['crossed ends are swapped', { minPrice: '9k', maxPrice: '50' }, '?maxPrice=9000&minPrice=50'],
  ['a range may be open', { 'attr.year.min': '٢٠١٥', 'attr.year.max': '' }, '?attr.year=2015..'],
  ['empty fields ask nothing', { city: '', 'attr.year.min': '', 'attr.fuel': '' }, ''],
  ['a city replaces near me', { city: 'fes', near: '34,-6', radius: '30' }, '?city=fes&radius=30'],
  ['a radius needs a centre', { radius: '30' }, ''],
])('%s', (_, form, search) => {
  expect(pathOf(form)).toBe(`/browse${search}`);
});
