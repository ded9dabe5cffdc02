import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '#server/cli/backup/back-up.ts';
import { exportSite, importSite } from '#server/modules/market/site-file/site-file.ts';
import { transact } from '#server/platform/feed/write.ts';
import {
  balanceOf,
  grant,
  promote,
  setBankDetails,
  setPrices,
  voucherCodes,
} from '#tests/support/credit.ts';
import { raceForCredit } from '#tests/support/credit-races.ts';
import { restoreInto } from '#tests/support/restore-into.ts';
import { temporaryStore } from '#tests/support/temporary-store.ts';
import { PASSWORD, serverForTests, startTestServer } from '#tests/support/test-server.ts';

const server = serverForTests();
let admin: Awaited<ReturnType<typeof server.person>>;
beforeAll(async () => {
  admin = await server.person({ role: 'admin' });
});

const redeem = (person, code) => person.post('/wallet/redeem', { code });
const lastAction = async () => (await admin.get('/admin/audit')).data[0];

async function anotherServer(environment) {
  const other = await startTestServer(environment);
  onTestFinished(() => other.stop());
  return other;
}

async function everythingStored(): Promise<string> {
  const stored = [];
  await server.context().store.snapshot(async ({ tables, rows }) => {
    for (const table of tables) for await (const row of rows(table)) stored.push(row);
  });
  return JSON.stringify(stored);
}

describe('vouchers', () => {
  test('a code is read however it is spaced or cased, and in Arabic digits', async () => {
    const seller = await server.person();
    const typings = [
      (code) => code.toLowerCase().replaceAll('-', ''),
      (code) => ` \u200f${[...code].join('\u00a0')}\n`,
      (code) => code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
      (code) => code.replaceAll('0', 'o').replaceAll('1', 'l'),
    ];
    const codes = (await voucherCodes(admin, 10.1, 200)).filter((code) => /0.*1|1.*0/.test(code));
    for (const [at, type] of typings.entries()) await redeem(seller, type(codes[at]));
    expect(await balanceOf(seller)).toBe(40.4);
  });

  test('a refusal says why, and a cancelled batch keeps what was redeemed', async () => {
    const [seller, other] = [await server.person(), await server.person()];
    const { id, vouchers } = (await admin.post('/admin/credit/batches', { amount: 20, count: 2 }))
      .data;
    const [{ code: used }, { code: unused }] = vouchers;
    expect((await redeem(seller, used)).data).toEqual({ amount: 20, balance: 20 });
    await admin.post(`/admin/credit/batches/${id}/cancel`);
    const why = async (person, code) => (await redeem(person, code)).body.code;
    expect(await why(seller, used)).toBe('voucher_yours');
    expect(await why(other, used)).toBe('voucher_used');
    expect(await why(other, unused)).toBe('voucher_cancelled');
    expect(await why(other, unused.slice(1))).toBe('voucher_length');
    expect(await why(other, 'A'.repeat(16))).toBe('voucher_unknown');
    expect([await balanceOf(seller), await balanceOf(other)]).toEqual([20, 0]);
    expect((await admin.get('/admin/credit/batches')).data[0]).toMatchObject({
      id,
      redeemed: 1,
      cancelled: true,
    });
    expect(await lastAction()).toMatchObject({ action: 'vouchers_cancelled', note: '1 × 20 MAD' });
  });

  test('no table holds a code, even after calls with an idempotency key', async () => {
    const key = { 'idempotency-key': 'first' };
    const [{ code, serial }] = (await admin.post('/admin/credit/batches', { amount: 5 }, key)).data
      .vouchers;
    await (await server.person()).post('/wallet/redeem', { code }, key);
    const stored = await everythingStored();
    expect(stored).toContain(serial);
    expect(stored.replaceAll('-', '')).not.toContain(code.replaceAll('-', ''));
  });

  test('ten wrong codes stop an account, and good ones do not', async () => {
    const limited = await anotherServer({ RATE_LIMITS: 'on' });
    const seller = await limited.person();
    const [last, ...codes] = await voucherCodes(await limited.person({ role: 'admin' }), 1, 13);
    for (const code of codes) expect((await redeem(seller, code)).status).toBe(200);
    for (let tries = 0; tries < 10; tries++) {
      expect((await redeem(seller, 'A'.repeat(16))).status).toBe(400);
    }
    expect(await redeem(seller, last)).toMatchObject({
      status: 429,
      body: { code: 'rate_limited', message: 'Too many tries. Try again in 15 min.' },
    });
  });
});

test('a transfer is credited once, with the sum that arrived, even if its order was cancelled', async () => {
  const seller = await server.person({ locale: 'fr-FR' });
  const order = () => seller.post('/wallet/transfers', { amount: 200 });
  await setPrices(admin, { bump: 10 });
  expect((await order()).body.code).toBe('transfers_unavailable');
  await setBankDetails(admin, 'Demo Bank 123');
  const [{ id }, declined] = [(await order()).data, (await order()).data, await order()];
  expect((await order()).body.code).toBe('transfers_waiting');
  expect((await seller.get('/wallet')).data).toMatchObject({
    balance: 0,
    bankDetails: 'Demo Bank 123',
  });

  await admin.post(`/admin/credit/transfers/${declined.id}/cancel`, { reason: 'Rien reçu' });
  await seller.delete(`/wallet/transfers/${id}`);
  expect((await admin.get('/admin/credit/transfers')).data).toHaveLength(1);
  const found = await admin.get(`/admin/credit/transfers?q=${id.toLowerCase().slice(0, 7)}`);
  expect(found.data).toMatchObject([{ id, status: 'cancelled', user: { id: seller.id } }]);
  const confirm = () => admin.post(`/admin/credit/transfers/${id}/confirm`, { amount: 195 });
  expect((await confirm()).data).toEqual({ balance: 195 });
  expect((await confirm()).body.code).toBe('transfer_confirmed');
  expect((await seller.get('/wallet/history')).data).toMatchObject([
    { kind: 'transfer', amount: 195, reference: id },
  ]);
  expect((await seller.get('/notifications')).data).toMatchObject([
    { title: 'Votre virement est arrivé', link: '/wallet' },
    { message: expect.stringContaining('Rien reçu') },
  ]);
  expect(await lastAction()).toMatchObject({
    action: 'transfer_confirmed',
    note: `195 MAD · ${id}`,
  });
});

test.each([1, 2, 3])('credit adds up when requests race and repeat (seed %i)', async (seed) => {
  const sellers = [await server.person(), await server.person()];
  const { refusals, purchases } = await raceForCredit({ seed, urls: [server.url], admin, sellers });
  expect(purchases).toBeGreaterThan(3);
  expect(refusals).not.toEqual([]);
});

test('the database itself refuses to change the ledger', async () => {
  await grant(admin, await server.person(), 5);
  for (const statement of ['update credit_ledger set amount = 1', 'delete from credit_ledger']) {
    const change = transact(server.context(), ({ db }) => sql.raw(statement).execute(db));
    await expect(change).rejects.toThrow('append-only');
  }
});

test('the export keeps text as text, and a deleted account only as amounts', async () => {
  const seller = await server.person();
  await setPrices(admin, { bump: 10 });
  await grant(admin, seller, 25.5, '=Cash from Zineb');
  await promote(seller, await seller.postAd({ title: '+Zellige table' }), 'bump');
  const lines = async () =>
    (await admin.get('/admin/credit/export')).text
      .split('\r\n')
      .filter((line) => line.includes(seller.id));
  expect(await lines()).toEqual([
    expect.stringContaining(`${seller.username},bump,0,10,15.5,MAD,,'+Zellige table,`),
    expect.stringContaining(`,grant,25.5,0,25.5,MAD,,,'=Cash from Zineb`),
  ]);
  expect((await seller.get('/users/export')).text).toContain('Cash from Zineb');

  const before = (await admin.get('/admin/credit/totals')).data;
  await seller.delete('/users/profile', { password: PASSWORD });
  await server.runJobs();
  expect((await lines()).map((line) => line.split(seller.id).at(-1))).toEqual([
    ',,forfeit,0,15.5,0,MAD,,,',
    ',,bump,0,10,15.5,MAD,,,',
    ',,grant,25.5,0,25.5,MAD,,,',
  ]);
  expect(await everythingStored()).not.toContain('Zineb');
  expect((await admin.get('/admin/credit/totals')).data).toEqual({
    ...before,
    forfeited: 15.5,
    held: expect.closeTo(before.held - 15.5),
  });
  expect((await grant(admin, seller, 5)).status).toBe(404);
});

test('a restored site has the same balances, codes and featured ads', async () => {
  const seller = await server.person();
  const [used, unused] = await voucherCodes(admin, 60, 2);
  await setPrices(admin, { featured: 50 });
  await redeem(seller, used);
  const ad = await seller.postAd({ title: 'Guitare classique' });
  await promote(seller, ad, 'featured');
  const backup = join(server.context().settings.DATA_DIR, 'credit.backup');
  await backUp(server.context(), backup, () => {});

  const store = await temporaryStore();
  onTestFinished(store.remove);
  await restoreInto(store.environment, backup);
  const again = await (await anotherServer(store.environment)).signIn(seller.id);
  expect((await redeem(again, used)).status).toBe(409);
  expect((await redeem(again, unused)).data.balance).toBe(70);
  expect((await again.get('/listings?q=guitare')).body.featured).toMatchObject([{ id: ad.id }]);
});

test.each([
  { COUNTRY: 'SN', CURRENCY: 'XOF', amount: 1500, minor: 1500, tooFine: 10.5 },
  { COUNTRY: 'TN', CURRENCY: 'TND', amount: 1.005, minor: 1005, tooFine: 1.0005 },
])('$CURRENCY is kept in its own minor units', async ({ amount, minor, tooFine, ...settings }) => {
  const abroad = await anotherServer(settings);
  const operator = await abroad.person({ role: 'admin' });
  expect((await grant(operator, operator, tooFine)).body.fields).toHaveProperty('amount');
  await grant(operator, operator, amount);
  expect(await balanceOf(operator)).toBe(amount);
  const context = abroad.context();
  expect(await context.db.selectFrom('credit_ledger').select('amount').execute()).toEqual([
    { amount: minor },
  ]);

  const load = (file) => importSite(context, file, 'site.json');
  await expect(load({ promotionPrices: { bump: tooFine } })).rejects.toThrow(
    'promotionPrices.bump',
  );
  const currency = { ...(await exportSite(context)).currency, code: 'EUR' };
  await expect(load({ currency })).rejects.toThrow('currency_in_use');
});
