import { expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { SECOND_MS } from '#domain/timing.ts';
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
