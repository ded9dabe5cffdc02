import { expect, test } from 'vitest';
import { shownInField, typedInField } from './typed-text.ts';

test.each([
  ['الثمن 4 500 درهم', 'الثمن 4_500 درهم'],
  ['١٢ ٠٠٠ درهم', '١٢_٠٠٠ درهم'],
  ['رقمي 06 12 34 56 78', 'رقمي 06_12_34_56_78'],
  ['رقمي 06-12-34-56-78 شكرا', 'رقمي \u202d06-12-34-56-78\u202c شكرا'],
  ['رقمي +212 612 345 678', 'رقمي \u202d+212_612_345_678\u202c'],
  ['Tél. 06-12-34-56-78', 'Tél. 06-12-34-56-78'],
  ['مقاس 40 42', 'مقاس 40 42'],
  ['Prix\u00a0: 4 500', 'Prix_: 4 500'],
])('%s is shown as %s, and read back as it was typed', (typed, shown) => {
  expect(shownInField(typed).replaceAll('\u00a0', '_')).toBe(shown);
  expect(typedInField(shownInField(typed))).toBe(typed);
});
