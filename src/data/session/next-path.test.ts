import { expect, test } from 'vitest';
import { loginPath, nextPath } from './next-path.ts';

test('a guest sent to login from a deep link returns to that link', () => {
  const link = '/messages?listing=a1&conversation=b2#end';
  expect(nextPath(loginPath(link).replace('/login', ''))).toBe(link);
});

test.each(['', 'sell', 'https://other.test', '//other.test', '/\\other.test', '/\t/other.test'])(
  'login leads to /browse when the next address is %j',
  (next) => {
    expect(nextPath(`?${new URLSearchParams({ next })}`)).toBe('/browse');
  },
);
