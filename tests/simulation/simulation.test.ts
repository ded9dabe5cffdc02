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
  // Any change to the engine deals a seed's faults anew, and one seed may then miss the safeguard.
  const problems = [];
  for (let seed = 1; seed <= 3 && !problems.some((found) => problem.test(found)); seed++) {
    problems.push(...(await simulate({ seed, without })).problems);
  }
  expect(problems).toContainEqual(expect.stringMatching(problem));
});
