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
  ['Paravent oiseaux bleus', 'decoration'],
  ['Vieille Mercedes Tableau', 'decoration'],
  ['Sonnette pour vélo', 'vehicle-parts'],
  ['Brosse pour chat', 'pet-supplies'],
  ['Calandre Clio 3', 'vehicle-parts'],
  ['Huawei P20 lit', 'phones'],
  ['Salon milano', 'furniture'],
  ['Tapis de souris XL', 'electronic-accessories'],
  ['Bureau à louer', 'commercial'],
  ['Y6 32 Go', 'phones'],
  ['Hay Nahda', 'property'],
  ['Belle affaire à saisir', undefined],
])('"%s" belongs in %s', (title, category) =>
  expect(suggestCategory(MOROCCO, title)).toBe(category),
);

test('a merged category is followed, and a retired one is never suggested', () => {
  const categories = MOROCCO.categories
    .filter(({ id }) => id !== 'tablets')
    .map((category) => ({
      ...category,
      formerIds: category.id === 'phones' ? ['tablets'] : [],
      retired: ['rugs', 'animals'].includes(category.id),
    }));
  const suggested = ['iPad', 'Tapis berbère', 'Chiot'].map((title) =>
    suggestCategory({ ...MOROCCO, categories }, title),
  );
  expect(suggested).toEqual(['phones', 'home', undefined]);
});
