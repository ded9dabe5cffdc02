import { expect, test } from 'vitest';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const adminOf = () => server.person({ role: 'admin' });

async function found(query) {
  await server.runJobs();
  return (await server.guest.get(`/listings?${query}`)).data.map(({ id }) => id).sort();
}

/** Every write to the index adds a row to its log. */
const indexWrites = async () =>
  (await server.context().db.selectFrom('search_log').selectAll().execute()).length;

async function alertsOf(buyer) {
  server.skip(10_000);
  await server.runJobs();
  return (await buyer.get('/notifications')).data;
}

test('ads are found and counted by district, by several, and by its name among the words', async () => {
  const seller = await server.person();
  const flat = async (city, district?) =>
    (
      await seller.postAd({
        title: `Appartement ${district?.length ?? 0} pièces`,
        category: 'apartments',
        city,
        district,
      })
    ).id;
  const [maarif, oasis] = [await flat('Maarif'), await flat('casa', 'Oasis')];
  await flat('casa', 'Gauthier');
  expect(await found('q=appartement maarif')).toEqual([maarif]);
  expect(await found('city=casablanca&district=المعاريف,casablanca-oasis')).toEqual(
    [maarif, oasis].sort(),
  );
  const { facets } = (await server.guest.get('/listings?city=casablanca&district=Maarif')).body;
  expect(facets.district).toHaveLength(3);
});

test('a search saved for a district alerts of that district alone', async () => {
  const [seller, buyer] = [await server.person(), await server.person()];
  await buyer.post('/saved-searches', { query: 'city=rabat&district=rabat-agdal' });
  await seller.postAd({ city: 'rabat', district: 'Souissi' });
  expect(await alertsOf(buyer)).toHaveLength(0);
  await seller.postAd({ city: 'rabat', district: 'Agdal' });
  expect(await alertsOf(buyer)).toHaveLength(1);
});

test('a rename writes nothing to the index, and a move files the ads under their new parent', async () => {
  const admin = await adminOf();
  const { id } = await admin.postAd({ category: 'bicycles', city: 'tata' });
  const before = await indexWrites();
  await admin.patch('/admin/categories/bicycles', {
    names: { en: 'Cycles' },
    searchWords: ['biclou'],
  });
  await admin.patch('/admin/places/tata', { names: { en: 'Newtown' } });
  expect(await found('q=biclou newtown')).toEqual([id]);
  expect(await indexWrites()).toBe(before);
  await admin.patch('/admin/categories/bicycles', { parentId: 'leisure' });
  expect([await found('category=leisure'), await found('category=vehicles')]).toEqual([[id], []]);
});

test('a merge moves saved searches and keeps old links, and its ads alert nobody', async () => {
  const [admin, buyer] = [await adminOf(), await server.person()];
  for (const query of ['category=cats', 'category=dogs&city=azrou', 'category=cats&city=ifrane']) {
    await buyer.post('/saved-searches', { query });
  }
  const { id } = await admin.postAd({ category: 'dogs', city: 'fes' });
  await alertsOf(buyer);
  await admin.post('/admin/categories/dogs/merge', { into: 'cats' });
  await admin.post('/admin/places/azrou/merge', { into: 'ifrane' });
  expect([await found('category=cats'), await found('category=dogs')]).toEqual([[id], [id]]);
  const saved = (await buyer.get('/saved-searches')).data.map(({ query }) => query);
  expect(saved.sort()).toEqual(['category=cats', 'category=cats&city=ifrane']);
  expect(await alertsOf(buyer)).toHaveLength(0);
});
