import { expect, test } from 'vitest';
import { differences, EMPTY_FORM, formOf, readForm } from './ad-form.ts';

const FORM = {
  ...EMPTY_FORM,
  title: 'Dacia Logan',
  category: 'cars',
  city: 'كازا',
  price: '8 مليون',
};

test('the form reads prices, cities and numbers as people type them', () => {
  const { fields } = readForm({
    ...FORM,
    city: 'Fez',
    attributes: { mileage: '٨٥ ٠٠٠', rooms: '3' },
  });
  expect(fields).toMatchObject({ price: 80_000, city: 'fes' });
  expect(fields.attributes).toEqual({ mileage: 85_000 });
});

test('an ambiguous price stops the form, with every other problem beside its field', () => {
  const { fields, problems } = readForm({ ...EMPTY_FORM, price: '12 millions' });
  expect(fields).toBeUndefined();
  expect(Object.keys(problems).sort()).toEqual(['category', 'city', 'price', 'title']);
});

test.each([0, 12.5, 99.99, 1250, 1_250_000.75, null])(
  'an ad priced %s comes back from the form unchanged',
  (price) => {
    for (const city of ['tanger', 'Douar Lointain', 'other']) {
      const fields = {
        ...readForm(FORM).fields,
        price,
        city,
        attributes: { year: 2015, fuel: 'diesel' },
      };
      expect(differences(fields, readForm(formOf(fields, 'ar')).fields).changes).toEqual({});
    }
  },
);
