import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { suggestCategory } from './suggest-category.ts';

test.each([
  ['Dacia Logan climatisation', 'cars'],
  ['Polo TDI 2019', 'cars'],
  ['Polo Lacoste', 'clothing'],
  ['Jantes Mercedes', 'vehicle-parts'],
  ['Samsung frigo 300 L', 'appliances'],
  ['Samsung A54', 'phones'],
  ['PC portable HP', 'computers'],
  ['شقة مع مسبح', 'apartments'],
  ['7awli sardi', 'livestock'],
  ['Belle affaire à saisir', undefined],
])('"%s" belongs in %s', (title, category) =>
  expect(suggestCategory(MOROCCO, title)).toBe(category),
);
