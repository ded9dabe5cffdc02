import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { changedFields, differences, EMPTY_FORM, formOf, readForm, resumeEdit } from './ad-form.ts';

const FORM = {
  ...EMPTY_FORM,
  title: 'Dacia Logan',
  category: 'cars',
  city: 'كازا',
  price: '8 مليون',
};

test('the form reads prices, cities and numbers as people type them', () => {
  const { fields } = readForm(MOROCCO, {
    ...FORM,
    city: 'Fez',
    attributes: { mileage: '٨٥ ٠٠٠', rooms: '3' },
  });
  expect(fields).toMatchObject({ price: 80_000, city: 'fes' });
  expect(fields.attributes).toEqual({ mileage: 85_000 });
});

test('an ambiguous price stops the form, with every other problem beside its field', () => {
  const { fields, problems } = readForm(MOROCCO, { ...EMPTY_FORM, price: '12 millions' });
  expect(fields).toBeUndefined();
  expect(Object.keys(problems).sort()).toEqual(['category', 'city', 'price', 'title']);
});

test.each([0, 12.5, 99.99, 1250, 1_250_000.75, null])(
  'an ad priced %s comes back from the form unchanged',
  (price) => {
    for (const city of ['tanger', 'Douar Lointain', 'other']) {
      const fields = {
        ...readForm(MOROCCO, FORM).fields,
        price,
        city,
        attributes: { year: 2015, fuel: 'diesel' },
      };
      expect(
        differences(fields, readForm(MOROCCO, formOf(MOROCCO, fields, 'ar')).fields).changes,
      ).toEqual({});
    }
  },
);

test('an ad without a city shows an empty field, not the id that stands for none', () => {
  expect(formOf(MOROCCO, { ...readForm(MOROCCO, FORM).fields, city: 'other' }, 'fr').city).toBe('');
});

test('a resumed edit differs from the ad only in what the seller had changed', () => {
  const base = readForm(MOROCCO, { ...FORM, price: '3200' }).fields;
  const current = { ...base, title: 'Renamed on the laptop', price: 3000 };
  const resumed = resumeEdit(
    MOROCCO,
    { form: { ...formOf(MOROCCO, base, 'en'), price: '32' }, base },
    current,
    'en',
  );
  expect(changedFields(resumed.form, formOf(MOROCCO, current, 'en'))).toEqual(['price']);
  expect(differences(resumed.base, readForm(MOROCCO, resumed.form).fields)).toEqual({
    changes: { price: 32 },
    base: { price: 3200 },
  });
});
