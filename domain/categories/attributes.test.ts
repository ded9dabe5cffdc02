import { expect, test } from 'vitest';
import { fuel, mileage, year } from './attribute-definitions.ts';
import { checkAttributes, formatAttribute } from './attributes.ts';
import { ALL_CATEGORIES, categoryPath } from './categories.ts';

test('category ids are unique, and a path runs from the top down', () => {
  expect(new Set(ALL_CATEGORIES.map(({ id }) => id)).size).toBe(ALL_CATEGORIES.length);
  expect(categoryPath('cars').map(({ id }) => id)).toEqual(['vehicles', 'cars']);
  expect(categoryPath('constructor')).toEqual([]);
});

test('every option is read back from its name in any language', () => {
  for (const category of ALL_CATEGORIES) {
    for (const attribute of category.attributes) {
      for (const option of attribute.kind === 'choice' ? attribute.options : []) {
        for (const name of Object.values(option.names)) {
          const { attributes } = checkAttributes(category.id, { [attribute.id]: name });
          expect(attributes).toEqual({ [attribute.id]: option.id });
        }
      }
    }
  }
});

test('a top-level category takes the attributes of its children, and drops the rest', () => {
  const typed = { make: 'CITROEN', year: '2017.0', mileage: '٨٥ ٠٠٠ كم', rooms: 3, model: '' };
  expect(checkAttributes('vehicles', typed)).toEqual({
    attributes: { make: 'citroen', year: 2017, mileage: 85_000 },
    problems: [],
  });
});

test('a value that makes no sense is named and left out', () => {
  const typed = { model: 'x'.repeat(61), year: 'old', mileage: 12_000_000, fuel: 'coal', doors: 5 };
  expect(checkAttributes('cars', typed)).toEqual({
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
