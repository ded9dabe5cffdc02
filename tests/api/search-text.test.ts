import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

const piece = fc.oneof(
  fc.constantFrom(
    'golf',
    'شقة',
    'tomobil',
    'à vendre',
    'casa',
    'moins de',
    '5000dh',
    '3',
    'ـ',
    'ال',
  ),
  fc.constantFrom(...'"\'*-+:^()&|!<>\\%_#~=', 'AND', 'NOT', 'NEAR(', 'constructor', '1e999'),
  fc.string({ unit: 'grapheme', maxLength: 4 }),
);
const typed = fc
  .tuple(fc.array(piece, { minLength: 1, maxLength: 12 }), fc.constantFrom(' ', ''))
  .map(([pieces, between]) => pieces.join(between));

test('any text is a query, and never syntax', async () => {
  await (await server.person()).postAd({ title: 'Golf 3 شقة à Casa' });
  for (const q of fc.sample(typed, { seed: 1, numRuns: 100 })) {
    for (const path of ['/listings', '/search/suggestions', '/search/price-range']) {
      const { status, body } = await server.guest.get(`${path}?${new URLSearchParams({ q })}`);
      const isEmpty = q.trim() === '' && body.fields?.q;
      expect(status, `${path} ${q}`).toBe(isEmpty ? 400 : 200);
    }
  }
});
