import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { newId } from '#domain/ids.ts';
import { diceOf } from '#tests/simulation/dice.ts';
import { apiClient } from './api-client.ts';
import { setBankDetails, setPrices } from './credit.ts';

interface Race {
  seed: number;
  /** The origins of the nodes. Each copy of a request goes to one at random. */
  urls: string[];
  admin: { accessToken: string };
  sellers: { id: string; accessToken: string }[];
  rounds?: number;
  /** Runs while a round's requests are under way. */
  meanwhile?(round: number): Promise<void>;
}

const REQUESTS_PER_ROUND = 8;
const CENTS = {
  bump: 330,
  featured: 1010,
  voucher: 2010,
  transfer: 1505,
  grant: 7,
  deduction: 900,
};

/**
 * Sends seeded rounds of requests that move credit, all of a round at once and most of them more
 * than once, and checks the ledger against what the answers said.
 */
export async function raceForCredit({ seed, urls, admin, sellers, rounds = 6, meanwhile }: Race) {
  const dice = diceOf(seed);
  const as = ({ accessToken }, url = urls[0]) => apiClient(() => url, accessToken);
  const staff = as(admin);
  await setPrices(staff, { bump: CENTS.bump / 100, featured: CENTS.featured / 100 });
  await setBankDetails(staff, 'Demo Bank');
  const wanted = { amount: CENTS.voucher / 100, count: rounds };
  const batch = (await staff.post('/admin/credit/batches', wanted)).data;
  const accounts = [];
  for (const seller of sellers) {
    const api = as(seller);
    const post = async () =>
      (await api.post('/listings', { title: newId(), price: 5, category: 'home', city: 'fes' }))
        .data;
    const transfer = (await api.post('/wallet/transfers', { amount: CENTS.transfer / 100 })).data;
    accounts.push({ ...seller, ads: [await post(), await post()], transfer, moves: [] });
  }

  const purchases = [];
  const spent: string[] = [];
  /** Each gives who calls, what, and the thing that may count only once. */
  const requestOf = {
    voucher(account, round) {
      const { code } = batch.vouchers[round];
      return { by: account, path: '/wallet/redeem', body: { code }, once: code };
    },
    transfer: ({ transfer: { id } }) => ({
      path: `/admin/credit/transfers/${id}/confirm`,
      once: id,
    }),
    bump: (account) => purchase(account, 'bump'),
    featured: (account) => purchase(account, 'featured'),
    grant: (account) => adjustment(account, 'grant'),
    deduction: (account) => adjustment(account, 'deduction'),
    refund() {
      const { id, account, cents } = dice.pick(purchases.slice(-2));
      const path = `/admin/credit/ledger/${id}/refund`;
      return { path, body: { reason: 'Test' }, once: id, account, cents };
    },
  };
  function purchase(account, kind) {
    const path = `/listings/${dice.pick(account.ads).id}/promotions`;
    return { by: account, path, body: { kind }, cents: -CENTS[kind] };
  }
  function adjustment({ id }, kind) {
    const body = { userId: id, kind, amount: CENTS[kind] / 100, reason: 'Test' };
    return { path: '/admin/credit/ledger', body, cents: CENTS[kind] * (kind === 'grant' ? 1 : -1) };
  }

  /** As a client does: again with the same key, until some answer arrives. */
  async function deliver(url, { by = admin, path, body = {} }, key) {
    for (;;) {
      const headers = { 'idempotency-key': key };
      const answer = await as(by, url)
        .post(path, body, headers)
        .catch(() => undefined);
      if (answer) return answer;
      await sleep(50);
    }
  }

  const refusals = new Set();
  async function send(round) {
    const refund = purchases.length > 0 ? 2 : 0;
    const weights = {
      voucher: 3,
      transfer: 1,
      bump: 6,
      featured: 2,
      grant: 1,
      deduction: 1,
      refund,
    };
    const [kind, chosen, key] = [dice.weighted(weights), dice.pick(accounts), newId()];
    const request = { account: chosen, cents: CENTS[kind], ...requestOf[kind](chosen, round) };
    const copies = Array.from({ length: dice.between(1, 3) }, () => dice.pick(urls));
    const answers = await Promise.all(copies.map((url) => deliver(url, request, key)));
    for (const { status, text, body } of answers.filter(({ status }) => status >= 300)) {
      expect(status, text).toBe(409);
      refusals.add(body.code);
    }
    const accepted = answers.filter(({ status }) => status < 300);
    if (accepted.length === 0) return;
    expect(new Set(accepted.map(({ text }) => text)).size, 'copies get one answer').toBe(1);
    const { account, cents, once } = request;
    account.moves.push(`${kind} ${cents}`);
    if (once) spent.push(once);
    if (kind === 'bump' || kind === 'featured') {
      purchases.push({ id: accepted[0].data.id, account, cents: -cents });
    }
  }

  for (let round = 0; round < rounds; round++) {
    const sent = Array.from({ length: REQUESTS_PER_ROUND }, () => send(round));
    await Promise.all([...sent, Promise.race(sent).then(() => meanwhile?.(round))]);
  }

  expect(spent, 'a code, a transfer and a refund count once').toEqual([...new Set(spent)]);
  const centsOf = (amount) => Math.round(amount * 100);
  for (const account of accounts) {
    const entries = (await as(account).get('/wallet/history?limit=100')).data.reverse();
    expect(entries.map(({ kind, amount }) => `${kind} ${centsOf(amount)}`).sort()).toEqual(
      account.moves.sort(),
    );
    let sum = 0;
    for (const { amount, balance } of entries) {
      sum += centsOf(amount);
      expect(centsOf(balance)).toBe(sum);
      expect(sum).toBeGreaterThanOrEqual(0);
    }
    expect((await as(account).get('/wallet')).data.balance).toBe(sum / 100);
    let bought = 0;
    for (const { id } of account.ads) {
      bought += (await as(account).get(`/listings/${id}/promotions`)).data.bought;
    }
    expect(bought).toBe(purchases.filter((purchase) => purchase.account === account).length);
  }
  const { bought, granted, revenue, held } = (await staff.get('/admin/credit/totals')).data;
  expect(centsOf(bought + granted - revenue)).toBe(centsOf(held));
  return { refusals: [...refusals], purchases: purchases.length };
}
