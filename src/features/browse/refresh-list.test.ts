import { expect, test } from 'vitest';
import { keepFeatured, refreshList } from './refresh-list.ts';

/** Each letter is an ad, and a page that ends in dots has a next one. */
const pageOf = (ads: string, total = 9) => ({
  data: [...ads.replace('…', '')].map((id) => ({ id })),
  nextCursor: ads.endsWith('…') ? `after ${ads.at(-2)}` : null,
  total,
});

test.each([
  ['an ad that was paused leaves', 'abcd…', 'acde…', 'acde…'],
  ['the last ad may be the one that was paused', 'abcd…', 'abce…', 'abce…'],
  ['new ads neither show nor push the last ones off', 'abcd…', 'xyab…', 'abcd…'],
  ['one ad may leave while others arrive', 'abcd…', 'xyac…', 'acd…'],
  ['a short list pushes nothing off', 'abc', 'xab', 'ab'],
  ['a list that has wholly changed is shown anew', 'ab', 'xy', 'xy'],
])('%s', (_, left, fresh, shown) => {
  const { data, nextCursor } = pageOf(shown);
  expect(refreshList(pageOf(left), pageOf(fresh))).toMatchObject({ data, nextCursor });
});

test('the total leaves out the ads that are not shown', () => {
  expect(refreshList(pageOf('ab', 2), pageOf('xab', 3)).total).toBe(2);
});

test.each([
  ['featured ads stay when others have their turn', 'ab', 'cd', 'ab'],
  ['a featured ad that has ended leaves', 'ab', 'b', 'b'],
  ['a new featured ad does not push the list down', '', 'a', ''],
])('%s', (_, left, fresh, shown) => {
  const featuring = (ads) => ({ featured: pageOf(ads).data });
  expect(keepFeatured(featuring(left), featuring(fresh))).toEqual(featuring(shown));
});
