import { expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { DAY_MS } from '#domain/timing.ts';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();

async function shopWith(count) {
  const shop = await server.person();
  const ads = Array.from({ length: count }, (_, index) => ({ title: `Lamp ${index}` }));
  return { shop, ids: (await publishAds(server, ads, shop)).map(({ id }) => id) };
}
const bulk = async (shop, change, ids, headers?) =>
  (await shop.post('/users/listings/bulk', { change, ids }, headers)).body;
const codesOf = ({ skipped }) => Object.fromEntries(skipped.map(({ id, code }) => [id, code]));
const statusesOf = async (shop) =>
  new Set((await shop.get('/users/listings?limit=100')).data.map(({ status }) => status));

test('a bulk change does what it can, says why for each other ad, and is told once', async () => {
  const { shop, ids } = await shopWith(25);
  const [sold, paused, down] = ids;
  const moderator = await server.person({ role: 'moderator' });
  const [foreign, unknown] = [(await moderator.postAd()).id, newId()];
  await shop.post(`/listings/${sold}/status`, { status: 'sold' });
  await shop.post(`/listings/${paused}/status`, { status: 'deactivated' });
  await moderator.post(`/listings/${down}/status`, { status: 'deactivated' });
  await shop.delete('/notifications/clear-all');

  const result = await bulk(shop, 'pause', [...ids, foreign, unknown]);
  expect(result.data).toHaveLength(24);
  expect(codesOf(result)).toEqual({
    [sold]: 'ad_is_sold',
    [foreign]: 'listing_not_found',
    [unknown]: 'listing_not_found',
  });
  expect((await shop.get('/notifications')).data).toMatchObject([
    { title: '22 ads no longer online', link: expect.stringContaining('show=deactivated') },
  ]);
  expect((await bulk(shop, 'resume', ids, { 'accept-language': 'fr' })).skipped).toEqual([
    { id: down, code: 'ad_is_taken_down', message: 'Un modérateur a retiré l’annonce.' },
  ]);
  expect((await bulk(moderator, 'delete', ids)).data).toEqual([]);
  expect((await bulk(shop, 'delete', ids)).data).toHaveLength(25);
  expect(await statusesOf(shop)).toEqual(new Set());
});

test('a late copy of a bulk change undoes nothing, in any of its transactions', async () => {
  const { shop, ids } = await shopWith(25);
  const once = { 'idempotency-key': newId() };
  const first = await bulk(shop, 'sell', ids, once);
  expect(await statusesOf(shop)).toEqual(new Set(['sold']));
  await bulk(shop, 'resume', ids);
  expect(await bulk(shop, 'sell', ids, once)).toEqual(first);
  expect(await statusesOf(shop)).toEqual(new Set(['approved']));
});

test('each ad has its views and leads of the last 30 days', async () => {
  const { shop, ids } = await shopWith(3);
  await shop.patch('/users/profile', { phone: '0612345678', showPhone: true });
  const buyer = await server.person();
  for (const viewer of [buyer, server.guest]) await viewer.post(`/listings/${ids[0]}/view`);
  await buyer.post('/messages', { listingId: ids[0], content: 'Salam' });
  await buyer.post(`/listings/${ids[0]}/phone`, { way: 'call' });
  expect((await shop.get('/users/listings/stats')).data).toEqual([
    { id: ids[0], views: 2, leads: 2 },
  ]);
  expect((await buyer.get('/users/listings/stats')).data).toEqual([]);
  server.skip(31 * DAY_MS);
  expect((await (await server.signIn(shop.id)).get('/users/listings/stats')).data).toEqual([]);
});

test('renewal takes the ads that expire or have expired, and leaves a paused one paused', async () => {
  const { shop: first, ids } = await shopWith(3);
  const [expiring, expired, paused] = ids;
  await bulk(first, 'pause', [paused]);
  const renewAfter = async (days, some) => {
    server.skip(days * DAY_MS);
    await server.runJobs();
    return codesOf(await bulk(await server.signIn(first.id), 'renew', some));
  };
  expect(await renewAfter(2, [expiring])).toEqual({ [expiring]: 'too_early_to_renew' });
  expect(await renewAfter(53, [expiring])).toEqual({});
  expect(await renewAfter(0, [expiring])).toEqual({});
  expect(await renewAfter(6, [expired, paused])).toEqual({ [paused]: 'ad_is_deactivated' });
  const online = await server.guest.get(`/listings?seller=${first.id}&sort=newest`);
  expect(online.data.map(({ id }) => id)).toEqual([expired, expiring]);
});
