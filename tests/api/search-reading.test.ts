import { expect, test } from 'vitest';
import { SECOND_MS } from '#domain/timing.ts';
import { updateListing } from '#server/modules/listings/save-listing.ts';
import { changeMarket } from '#server/modules/market/market-store.ts';
import { transact } from '#server/platform/feed/write.ts';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();
const get = async (path, query) =>
  (await server.guest.get(`${path}?${new URLSearchParams(query)}`)).data;
const categoryOf = async (title) => (await get('/search/category', { title })).category;
const filed = (category, ...titles) =>
  publishAds(
    server,
    titles.map((title) => ({ title, category })),
  );

test('a title gives its category and attributes, or null when it says too little', async () => {
  expect(await get('/search/category', { title: 'Sandero essence 2019' })).toEqual({
    category: 'cars',
    attributes: { make: 'dacia', model: 'Sandero', fuel: 'petrol', year: 2019 },
  });
  expect(
    await get('/search/category', { title: 'À saisir, 90 m²', category: 'houses' }),
  ).toMatchObject({ attributes: { surface: 90 } });
  expect(await get('/search/category', { title: 'À saisir' })).toEqual({
    category: null,
    attributes: {},
  });
});

test('the suggestion learns a word once several approved ads agree', async () => {
  await filed('instruments', 'Kalimba 17 lames', 'Kalimba en acajou');
  expect(await categoryOf('Kalimba neuve')).toBeNull();
  await filed('instruments', 'Petite kalimba');
  expect(await categoryOf('Kalimba neuve')).toBe('instruments');
});

test('a category that was added is served by its search words, and by the ads filed in it', async () => {
  const added = {
    id: 'optics',
    parentId: 'leisure',
    icon: 'package',
    attributes: [],
    retired: false,
    formerIds: [],
    searchWords: ['astronomie'],
    names: { en: 'Stargazing', fr: 'Ciel étoilé', ar: 'فلك' },
  };
  await transact(server.context(), (write) =>
    changeMarket(write, (market) => ({ ...market, categories: [...market.categories, added] })),
  );
  expect(await categoryOf('Atlas d’astronomie')).toBe('optics');

  await filed('cameras', 'Télescope A', 'Télescope B', 'Télescope C', 'Télescope D');
  expect(await categoryOf('تلسكوب للبيع')).toBe('cameras');
  const moved = await filed('other', 'Télescope E', 'Télescope F', 'Télescope G');
  await transact(server.context(), async (write) => {
    for (const row of moved) await updateListing(write, row, { category: 'optics' });
  });
  expect(await categoryOf('تلسكوب للبيع')).toBe('optics');
  expect(await get('/listings', { q: 'astronomie' })).toHaveLength(3);
});

test('a deal is offered after "à" or "to", and every suggestion opens an ad', async () => {
  await filed('apartments', 'Appartement à louer, un lit et un tapis, logo sur la porte');
  await filed('other', 'Lampe de mineur');
  for (const [q, first] of [
    ['appartement à l', 'appartement à louer'],
    ['flat to r', 'flat to rent'],
    ['lamp', 'lampe'],
  ]) {
    const suggestions = await get('/search/suggestions', { q });
    expect(suggestions[0].text.startsWith(first.slice(0, -1)), suggestions[0].text).toBe(true);
    for (const { text, category = '' } of suggestions) {
      expect(text).not.toMatch(/ (?:lit|logo|rug)$/);
      expect(await get('/listings', { q: text, category }), text).not.toEqual([]);
    }
  }
});

test('an alert finds the unlisted word that a search would, however the new ad spells it', async () => {
  const [buyer, seller] = [await server.person(), await server.person()];
  await buyer.post('/saved-searches', { query: 'q=didgeridoo' });
  const ad = await seller.postAd({ title: 'Didjeridoo peint' });
  expect(await get('/listings', { q: 'didgeridoo' })).toMatchObject([{ id: ad.id }]);
  server.skip(10 * SECOND_MS);
  await server.runJobs();
  expect((await buyer.get('/notifications')).data).toMatchObject([{ listingId: ad.id }]);
});
