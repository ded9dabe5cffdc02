import { expect, test } from 'vitest';
import { splitAtSpacedNumbers } from './spaced-numbers.ts';

test.each([
  ['الثمن 4 500 درهم', ['4 500']],
  ['1 250 000 درهم', ['1 250 000']],
  ['الثمن ٤ ٥٠٠ درهم', ['٤ ٥٠٠']],
  ['رقمي 06 12 34 56 78 أو +212 6 12 34 56 78.', ['06 12 34 56 78', '+212 6 12 34 56 78']],
  ['رقمي 06-12-34-56-78 05.22.33.44.55', ['06-12-34-56-78', '05.22.33.44.55']],
  ['موديل 2018 120 000 كم', ['120 000']],
  ['هاتف iPhone 13 128 GB', []],
  ['مقاس 40 42 44', []],
  ['Prix 4 500 DH, tél. 06 12 34 56 78', []],
])('%s has these numbers to hold together: %j', (text, numbers) => {
  const parts = splitAtSpacedNumbers(text);
  expect(parts.filter((_, at) => at % 2)).toEqual(numbers);
  expect(parts.join('')).toBe(text);
});
