import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { completeQuery } from './complete-query.ts';

test.each([
  ['fr', 'frigo', 'fridge'],
  ['en', 'fridge', 'frigo'],
])('a reader of %s is offered %s, and not %s', (language, offered, spared) => {
  const texts = completeQuery('fri', { market: MOROCCO, rareWords: new Set() }, language).map(
    ({ text }) => text,
  );
  expect(texts).toContain(offered);
  expect(texts).not.toContain(spared);
});
