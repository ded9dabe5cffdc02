import { expect, test } from 'vitest';
import { simulate } from './simulate.ts';

// Replay one with its steps: npm run simulate -- --seed N
test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'seed %i: nothing is lost, doubled, misordered or leaked, every device equals the server, and offline work ends as it would online',
  { timeout: 300_000 },
  async (seed) => {
    const { problems, types, faults } = await simulate({ seed });
    expect(problems).toEqual([]);
    expect(Math.min(types.length, faults)).toBeGreaterThan(30);
  },
);

test.each([
  ['deduplication', /^doubled/],
  ['catch-up', /^diverged/],
])('the checks notice when %s is taken away', { timeout: 300_000 }, async (without, problem) => {
  const { problems } = await simulate({ seed: 1, without });
  expect(problems).toContainEqual(expect.stringMatching(problem));
});
