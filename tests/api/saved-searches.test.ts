import { expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { MINUTE_MS, SECOND_MS } from '#domain/timing.ts';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();

async function alertsOf(person) {
  server.skip(10 * SECOND_MS);
  await server.runJobs();
  return (await person.get('/notifications')).data.filter(({ type }) => type === 'saved_search');
}

test('a saved search is private, saved once, and reaches the feed', async () => {
  const [buyer, other] = [await server.person(), await server.person()];
  const { cursor } = (await buyer.get('/sync')).data;
  const id = newId();
  await buyer.post('/saved-searches', { id, query: 'q=piano&city=fes' });
  expect((await buyer.post('/saved-searches', { query: 'city=fes&q=piano' })).data.id).toBe(id);
  expect((await other.post('/saved-searches', { id, query: 'q=x' })).status).toBe(409);
  await other.delete(`/saved-searches/${id}`);
  expect((await other.get('/saved-searches')).data).toEqual([]);
  expect((await buyer.get('/saved-searches')).data).toMatchObject([
    { id, query: 'city=fes&q=piano' },
  ]);
  expect((await buyer.get(`/sync?since=${cursor}`)).data.changes).toContainEqual(
    expect.objectContaining({ entity: 'savedSearch', id }),
  );
  await buyer.delete(`/saved-searches/${id}`);
  expect((await buyer.get('/saved-searches')).data).toEqual([]);
});

test('a matching ad in another language alerts once, across searches, edits and renewals', async () => {
  const [buyer, seller] = [await server.person(), await server.person()];
  await buyer.post('/saved-searches', { query: 'q=frigo&maxPrice=2000' });
  await buyer.post('/saved-searches', { query: 'q=tellaja rabat&maxPrice=2000' });
  await buyer.postAd({ title: 'My own fridge' });
  await seller.postAd({ title: 'Dear fridge', price: 5000 });
  await seller.postAd({ title: 'Cheap oven' });
  const ad = await seller.postAd({ title: 'ثلاجة صغيرة' });
  expect(await alertsOf(buyer)).toMatchObject([{ listingId: ad.id, values: { count: 1 } }]);

  await seller.patch(`/listings/${ad.id}`, { price: 200 });
  await seller.post(`/listings/${ad.id}/status`, { status: 'sold' });
  await seller.post(`/listings/${ad.id}/status`, { status: 'approved' });
  expect(await alertsOf(buyer)).toHaveLength(1);
});

test('ads that arrive together share one alert, which survives a restart', async () => {
  const buyer = await server.person();
  await buyer.post('/saved-searches', { query: 'category=vehicles&city=agadir' });
  const bicycle = { title: 'Vélo', category: 'bicycles', city: 'agadir' };
  await publishAds(server, [bicycle, bicycle, bicycle, { ...bicycle, city: 'fes' }]);
  await server.restart();
  expect(await alertsOf(buyer)).toMatchObject([
    { values: { count: 3 }, link: '/browse?category=vehicles&city=agadir&sort=newest' },
  ]);
});

test('a search is filed under its words, and refiled when synonyms change', async () => {
  const [buyer, admin] = [await server.person(), await server.person({ role: 'admin' })];
  const { data: saved } = await buyer.post('/saved-searches', { query: 'q=zanzibar&city=rabat' });
  const anchors = server.context().db.selectFrom('search_anchors').select('term');
  const own = await anchors.where('saved_search_id', '=', saved.id).execute();
  expect(own.map(({ term }) => term).sort()).toEqual([
    '?head:zan',
    '?sound:znzbr',
    '?tail:zar',
    'zanzibar',
  ]);

  await admin.post('/admin/synonyms', { words: ['zanzibar', 'unguja'] });
  await server.runJobs();
  await admin.postAd({ title: 'Souvenir of Unguja' });
  expect(await alertsOf(buyer)).toHaveLength(1);
});

/** The types of all that a buyer has been told about ads, oldest first. */
async function newsOf(buyer) {
  for (const wait of [10 * SECOND_MS, MINUTE_MS]) {
    await server.runJobs();
    server.skip(wait);
  }
  await server.runJobs();
  return (await buyer.get('/notifications')).data.map(({ type }) => type).reverse();
}

test.each(['buyer', 'seller'])('a block by the %s silences every alert', async (blocker) => {
  const [buyer, seller] = [await server.person(), await server.person()];
  const kept = await seller.postAd({ price: 300 });
  await buyer.put(`/favourites/${kept.id}`);
  await buyer.put(`/follows/${seller.id}`);
  await buyer.post('/saved-searches', { query: `seller=${seller.id}` });
  const [one, other] = blocker === 'buyer' ? [buyer, seller] : [seller, buyer];
  await one.put(`/blocks/${other.id}`);
  await seller.postAd();
  await seller.patch(`/listings/${kept.id}`, { price: 200 });
  expect(await newsOf(buyer)).toEqual([]);
});

test.each([
  [true, 'saved_search'],
  [false, 'followed_seller'],
])('a followed seller’s matching ad is told once (search alerts on: %s)', async (app, type) => {
  const [buyer, seller] = [await server.person(), await server.person()];
  await buyer.patch('/users/profile', { notificationChoices: { saved_search: { app } } });
  await buyer.put(`/follows/${seller.id}`);
  await buyer.post('/saved-searches', { query: `seller=${seller.id}` });
  await seller.postAd();
  expect(await newsOf(buyer)).toEqual([type]);
});

async function olderAd(price) {
  const [buyer, seller] = [await server.person(), await server.person()];
  const ad = await seller.postAd({ price });
  await newsOf(buyer);
  await buyer.post('/saved-searches', { query: `seller=${seller.id}&maxPrice=2000` });
  const reprice = (price) => seller.patch(`/listings/${ad.id}`, { price });
  return { buyer, seller, ad, reprice };
}

test.each([
  ['into the budget alerts', 3000, [1900], 1],
  ['from a price on request alerts', null, [1900], 1],
  ['in two quick steps alerts', 3000, [1900, 1800], 1],
  ['that stays over the budget does not alert', 3000, [2500], 0],
  ['that was within the budget already does not alert', 1900, [1800], 0],
])('an older ad’s drop %s', async (_, price, drops, alerts) => {
  const { buyer, reprice } = await olderAd(price);
  for (const drop of drops) await reprice(drop);
  expect(await alertsOf(buyer)).toHaveLength(alerts);
});

test('a drop into the budget is not called a new ad, even when one arrives with it', async () => {
  const { buyer, seller, ad, reprice } = await olderAd(3000);
  await reprice(1900);
  const fresh = await seller.postAd({ price: 1000 });
  const titles = (await alertsOf(buyer)).map(({ listingId, title }) => [listingId, title]);
  expect(Object.fromEntries(titles)).toEqual({
    [ad.id]: 'An ad is now within your search’s budget',
    [fresh.id]: 'A new ad matches your search',
  });
});

test('a drop made during a pause alerts when the ad returns, and a second dip does not', async () => {
  const { buyer, seller, ad, reprice } = await olderAd(3000);
  await seller.post(`/listings/${ad.id}/status`, { status: 'deactivated' });
  await reprice(1900);
  expect(await newsOf(buyer)).toEqual([]);
  await seller.post(`/listings/${ad.id}/status`, { status: 'approved' });
  expect(await newsOf(buyer)).toEqual(['saved_search']);
  await reprice(3000);
  await reprice(1900);
  expect(await newsOf(buyer)).toEqual(['saved_search']);
});

test('a drop into the budget is told once to a keeper, and also to a follower who knew the ad', async () => {
  const { buyer, seller, ad, reprice } = await olderAd(3000);
  await buyer.put(`/favourites/${ad.id}`);
  await reprice(1900);
  expect(await newsOf(buyer)).toEqual(['price_drop']);

  await buyer.put(`/follows/${seller.id}`);
  const dear = await seller.postAd({ price: 3000 });
  await newsOf(buyer);
  await seller.patch(`/listings/${dear.id}`, { price: 1900 });
  expect(await newsOf(buyer)).toEqual(['price_drop', 'followed_seller', 'saved_search']);
});
