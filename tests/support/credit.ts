import { expect } from 'vitest';
import { createAccount } from './browser-accounts.ts';

async function revise(admin, path, value) {
  const { version } = (await admin.get(path)).data;
  const answer = await admin.put(path, { version, value });
  expect(answer.status, answer.text).toBe(200);
}

export const setPrices = (admin, prices) => revise(admin, '/admin/credit/prices', prices);
export const setBankDetails = (admin, text) => revise(admin, '/admin/credit/bank-details', text);

export function grant(admin, { id }, amount, reason = 'Paid in cash') {
  return admin.post('/admin/credit/ledger', { userId: id, kind: 'grant', amount, reason });
}

export async function voucherCodes(admin, amount, count = 1): Promise<string[]> {
  const { data } = await admin.post('/admin/credit/batches', { amount, count });
  return data.vouchers.map(({ code }) => code);
}

export const balanceOf = async (person) => (await person.get('/wallet')).data.balance;

export function promote(seller, ad, kind, more = {}, headers?) {
  return seller.post(`/listings/${ad.id}/promotions`, { kind, ...more }, headers);
}

/** An admin and two sellers on a server that runs as a process. */
export async function creditPeople(node) {
  async function signedIn(username, role?) {
    const { email, password, user } = await createAccount(node, username, role);
    return { ...user, ...(await node.api('POST', '/auth/login', { email, password })) };
  }
  return {
    admin: await signedIn('nadia', 'admin'),
    sellers: [await signedIn('karim'), await signedIn('salma')],
  };
}
