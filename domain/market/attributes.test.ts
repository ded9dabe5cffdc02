import { expect, test } from 'vitest';
import { checkAttributes, formatAttribute, formatAttributeOf } from './attributes.ts';
import { categoryPath } from './categories.ts';
import { MOROCCO } from './packs/morocco/morocco.ts';
import { fuel, mileage, year } from './packs/standard-attributes.ts';

test('category ids are unique, and a path runs from the top down', () => {
  expect(new Set(MOROCCO.categories.map(({ id }) => id)).size).toBe(MOROCCO.categories.length);
  expect(categoryPath(MOROCCO, 'cars').map(({ id }) => id)).toEqual(['vehicles', 'cars']);
  expect(categoryPath(MOROCCO, 'constructor')).toEqual([]);
});

test('every option is read back from its name in any language', () => {
  for (const category of MOROCCO.categories) {
    for (const attribute of category.attributes) {
      for (const option of attribute.kind === 'choice' ? attribute.options : []) {
        for (const name of Object.values(option.names)) {
          const { attributes } = checkAttributes(MOROCCO, category.id, { [attribute.id]: name });
          expect(attributes).toEqual({ [attribute.id]: option.id });
        }
      }
    }
  }
});

test('a top-level category takes the attributes of its children, and drops the rest', () => {
  const typed = { make: 'CITROEN', year: '2017.0', mileage: '٨٥ ٠٠٠ كم', rooms: 3, model: '' };
  expect(checkAttributes(MOROCCO, 'vehicles', typed)).toEqual({
    attributes: { make: 'citroen', year: 2017, mileage: 85_000 },
    problems: [],
  });
});

test('a value that makes no sense is named and left out', () => {
  const typed = { model: 'x'.repeat(61), year: 'old', mileage: 12_000_000, fuel: 'coal', doors: 5 };
  expect(checkAttributes(MOROCCO, 'cars', typed)).toEqual({
    attributes: { doors: 5 },
    problems: [
      { id: 'model', reason: 'too_long' },
      { id: 'year', reason: 'not_a_number' },
      { id: 'mileage', reason: 'out_of_range' },
      { id: 'fuel', reason: 'unknown_option' },
    ],
  });
});

test('values are worded in the language of the reader, and a year is not grouped', () => {
  expect(formatAttribute(fuel, 'petrol', 'fr-FR')).toBe('Essence');
  expect(formatAttribute(mileage, 85_000, 'en-US')).toBe('85,000\u00a0km');
  expect(formatAttribute(year, 2019, 'en-US')).toBe('2019');
});

test('only an approximate mileage is shown as one', () => {
  const car = { year: 2019, mileage: 85_000, approximateMileage: 85_000 };
  expect(formatAttributeOf(car, mileage, 'en-US')).toBe('about\u00a085,000\u00a0km');
  expect(formatAttributeOf({ ...car, mileage: 900 }, mileage, 'en-US')).toBe('900\u00a0km');
  expect(formatAttributeOf(car, year, 'en-US')).toBe('2019');
});
