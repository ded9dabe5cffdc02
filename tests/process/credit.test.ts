import { afterAll, beforeAll, expect, test } from 'vitest';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { creditPeople } from '#tests/support/credit.ts';
import { raceForCredit } from '#tests/support/credit-races.ts';

let node: ServerProcess;
let people: Awaited<ReturnType<typeof creditPeople>>;
beforeAll(async () => {
  node = await ServerProcess.create();
  await node.start();
  people = await creditPeople(node);
});
afterAll(() => node.dispose());

test('credit adds up when the server is killed among the requests', async () => {
  const { purchases } = await raceForCredit({
    ...{ seed: 7, urls: [node.url], ...people },
    meanwhile: async (round) => (round === 2 || round === 4 ? node.restart() : undefined),
  });
  expect(purchases).toBeGreaterThan(3);
});

test('the command prints codes that work, and refuses an amount that could be misread', async () => {
  const create = (...flags) => node.command('voucher', 'create', ...flags);
  const codes = JSON.parse(await create('--amount', '12.5', '--count', '2', '--json'));
  expect(codes).toHaveLength(2);
  const { accessToken } = people.sellers[0];
  const redeemed = await node.api('POST', '/wallet/redeem', { code: codes[1] }, accessToken);
  expect(redeemed).toMatchObject({ amount: 12.5 });
  await expect(create('--amount', '1.000')).rejects.toThrow('Write it as 1000');
});
