import { expect, test } from 'vitest';
import { changedWords } from './changed-words.ts';

test.each([
  ['Oak shelf for sale', 'Oak table for sale', ['Oak ', 'shelf ', 'table ', 'for sale']],
  ['', 'طاولة خشب', ['', '', 'طاولة خشب', '']],
  ['a a', 'a a a', ['a ', '', 'a ', 'a']],
  [
    '1 2 3 4 5 6 7 x 1 2 3 4 5 6 7',
    '1 2 3 4 5 6 7 y 1 2 3 4 5 6 7',
    ['… 2 3 4 5 6 7 ', 'x ', 'y ', '1 2 3 4 5 6 …'],
  ],
])('from %j to %j, every changed word is shown, with a little context', (before, after, parts) => {
  expect(Object.values(changedWords(before, after))).toEqual(parts);
});
