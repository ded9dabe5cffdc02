import { expect, test } from 'vitest';
import { serverForTests } from '../support/test-server.ts';

const PHONE = '+212612345678';
const server = serverForTests({ RATE_LIMITS: 'on' });

async function adWithPhone(showPhone = true) {
  const [seller, buyer] = [await server.person(), await server.person()];
  await seller.patch('/users/profile', { phone: PHONE, showPhone });
  const path = `/listings/${(await seller.postAd()).id}`;
  return { seller, buyer, path, reveal: () => buyer.post(`${path}/phone`) };
}

test('a shown number goes to a member who asks, and never travels with the ad', async () => {
  const { buyer, path, reveal } = await adWithPhone();
  expect((await reveal()).data).toEqual({
    phone: PHONE,
    formatted: expect.stringMatching(/^0\d( \d\d){4}$/),
  });
  expect((await server.guest.post(`${path}/phone`)).status).toBe(401);
  expect((await buyer.get(path)).text).not.toContain('612345678');
});

test('a number that its owner does not show is refused', async () => {
  const { reveal } = await adWithPhone(false);
  expect((await reveal()).body.code).toBe('phone_not_shown');
});

test('a sold ad gives no number', async () => {
  const { seller, path, reveal } = await adWithPhone();
  await seller.post(`${path}/status`, { status: 'sold' });
  expect((await reveal()).body.code).toBe('phone_not_shown');
});

test('someone whom the seller blocked gets no number', async () => {
  const { seller, buyer, reveal } = await adWithPhone();
  await seller.put(`/blocks/${buyer.id}`);
  expect((await reveal()).status).toBe(403);
});

test('one account cannot collect numbers, and its limit spares the others', async () => {
  const { path, reveal } = await adWithPhone();
  for (let call = 0; call < 30; call++) expect((await reveal()).status).toBe(200);
  expect((await reveal()).status).toBe(429);
  expect((await (await server.person()).post(`${path}/phone`)).status).toBe(200);
});

test('guests get a number only from a seller who allows it, within a limit of their own', async () => {
  const { seller, path, reveal } = await adWithPhone();
  const ways = async () => (await server.guest.get(path)).data.seller.phoneWays;
  expect(await ways()).toEqual({ call: true, whatsApp: true, guests: false });

  const phoneChoices = { call: false, whatsApp: true, guests: true };
  await seller.patch('/users/profile', { phoneChoices });
  // An earlier app's switch, sent again, widens nothing.
  await seller.patch('/users/profile', { showPhone: true });
  expect(await ways()).toEqual(phoneChoices);
  const asGuest = () => server.guest.post(`${path}/phone`);
  expect((await asGuest()).data.phone).toBe(PHONE);
  for (let call = 0; call < 30; call++) await asGuest();
  expect((await asGuest()).status).toBe(429);
  expect((await reveal()).status).toBe(200);

  for (const showPhone of [false, true]) await seller.patch('/users/profile', { showPhone });
  expect((await ways()).guests).toBe(false);
});
