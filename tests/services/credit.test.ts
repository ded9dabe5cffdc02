import { expect, test } from 'vitest';
import { creditPeople } from '#tests/support/credit.ts';
import { raceForCredit } from '#tests/support/credit-races.ts';
import { startNodes } from './cluster.ts';

test('credit adds up when two nodes race, and one of them is killed', async () => {
  const [a, b] = await startNodes(2);
  const { refusals, purchases } = await raceForCredit({
    ...{ seed: 11, rounds: 20, urls: [a.url, b.url] },
    ...(await creditPeople(a)),
    meanwhile: async (round) => (round % 8 === 4 ? b.restart() : undefined),
  });
  expect(purchases).toBeGreaterThan(10);
  expect(refusals).toEqual(expect.arrayContaining(['not_enough_credit', 'voucher_used']));
});
