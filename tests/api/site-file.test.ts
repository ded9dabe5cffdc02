import { expect, test } from 'vitest';
import { TUNISIA } from '#domain/market/packs/tunisia/tunisia.ts';
import { readChecklist } from '#server/modules/market/brand/checklist.ts';
import { exportSite, importSite } from '#server/modules/market/site-file/site-file.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const exported = async () => JSON.parse(JSON.stringify(await exportSite(server.context())));
const load = (file) => importSite(server.context(), file, 'site.json');

test('an import is in the audit log as made from the command line, and ticks what it changed', async () => {
  const admin = await server.person({ role: 'admin' });
  const file = await exported();
  await load(file);
  await expect(load({ places: 1 })).rejects.toThrow('refused');
  file.categories[0].names.en = 'Wheels';
  await load(file);
  const entries = (await admin.get('/admin/audit')).data;
  expect(entries.map(({ action }) => action)).toEqual([
    'categories_loaded',
    'site_loaded',
    'site_loaded',
  ]);
  expect(entries[0]).toMatchObject({
    fromCommandLine: true,
    subject: 'site.json',
    // All that an installed app reads of an actor.
    actor: { id: '', username: 'command line', deleted: false },
  });
  expect(await readChecklist(server.context())).toEqual(
    expect.arrayContaining([
      { id: 'categories', state: 'done' },
      { id: 'places', state: 'open' },
    ]),
  );
});

test('a site without ads becomes another, and reads its own export back unchanged', async () => {
  const first = await exported();
  const { country, currency, categories, places } = TUNISIA;
  await load({ country, currency, categories, places });
  expect(await exported()).toMatchObject({ country, currency, categories, places });
  await load(first);
  expect(JSON.stringify(await exported())).toBe(JSON.stringify(first));
});

test.each([
  ['categories[1].names', (file) => delete file.categories[1].names],
  ['categories[2].id', (file) => (file.categories[2].id = 'cars')],
  ['categories[1].parentId', (file) => (file.categories[1].parentId = 'nothing')],
  ['categories[2].parentId', (file) => (file.categories[2].parentId = 'cars')],
  [
    'categories[1].attributes[0].kind',
    (file) => (file.categories[1].attributes[0].kind = 'colour'),
  ],
  ['categories[1].attributes[0].id', (file) => (file.categories[1].attributes[0].id = 'price')],
  ['categories[0].parent', (file) => (file.categories[0].parent = null)],
  ['places[3].latitude', (file) => (file.places[3].latitude = 91)],
  ['places[0].districts[1].id', (file) => (file.places[0].districts[1].id = 'casablanca')],
  ['currency.code', (file) => (file.currency.code = 'DINAR')],
])('a fault at %s is named, and refuses the whole file', async (path, spoil) => {
  const [before, file] = [await exported(), await exported()];
  file.country.names.en = 'Changed';
  spoil(file);
  await expect(load(file)).rejects.toThrow(`${path}: `);
  expect(await exported()).toEqual(before);
});

test('what a file leaves out goes, but no ad is lost or refused for it', async () => {
  const seller = await server.person();
  const car = await seller.postAd({ category: 'cars', city: 'Maarif' });
  const van = await seller.postAd({ category: 'trucks', city: 'sale' });
  const { kept } = await load({
    categories: [{ id: 'farm', names: { en: 'Farm' }, formerIds: ['trucks'] }],
    places: [{ id: 'rabat', names: { en: 'Rabat' }, formerIds: ['sale'] }],
  });
  await server.runJobs();
  expect(kept.map(({ id }) => id)).toEqual(['cars', 'casablanca', 'casablanca-maarif']);
  expect((await seller.get('/categories')).data.map(({ id }) => id)).toEqual(['farm', 'other']);
  expect((await seller.get(`/listings/${car.id}`)).data).toEqual(car);
  expect((await seller.get(`/listings/${van.id}`)).data).toMatchObject({
    category: 'farm',
    city: 'rabat',
  });
  expect((await seller.postAd({ category: 'phones' })).category).toBe('other');
  await expect(load({ currency: TUNISIA.currency })).rejects.toThrow(
    'currency.code: This site has ads',
  );
});
