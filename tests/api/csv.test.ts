import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DAY_MS } from '#domain/timing.ts';
import { sweepPhotosJob } from '#server/modules/media/photos/remove-photos.ts';
import { zipOf } from '#tests/support/stock-files.ts';
import { stockKeeper } from '#tests/support/stock-keeper.ts';
import { PASSWORD, serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const moderated = serverForTests({ MODERATION: 'all' });

// These are the calls that an app of release 2 makes.
function upload(shop, text) {
  const form = new FormData();
  form.set('file', new Blob([text]), 'stock.csv');
  return shop.post('/csv/imports', form);
}

async function finish(shop, id, on = server) {
  await shop.post(`/csv/imports/${id}/start`);
  await on.runJobs();
  return (await shop.get('/csv/imports/latest')).data;
}

const importText = async (shop, text, on = server) =>
  finish(shop, (await upload(shop, text)).data.id, on);
const rowsAt = async (shop, path, headers = {}) =>
  parse((await shop.get(path, headers)).text, { columns: true, bom: true });

test('a shop corrects the columns, imports, and downloads what was left out', async () => {
  const shop = await server.person();
  const { data } = await upload(
    shop,
    'Objet;Prix;Ville\nMiroir doré;1 200 DH;Fès\nBuffet ancien;3 millions;Rabat\n;;\nMiroir doré;1200;فاس\n',
  );
  expect(data).toMatchObject({ state: 'preview', total: 4, mapping: [null, 'price', 'city'] });
  const path = `/csv/imports/${data.id}`;
  expect((await shop.post(`${path}/start`)).body.code).toBe('csv_no_title');
  expect((await shop.patch(path, { mapping: ['title', 'title', null] })).status).toBe(400);

  const corrected = await shop.patch(path, { mapping: ['title', 'price', 'city'] });
  expect(corrected.data.rows[0]).toMatchObject({
    row: 2,
    title: 'Miroir doré',
    price: 1200,
    city: 'fes',
  });
  expect(await rowsAt(shop, '/csv/export')).toEqual([]);

  expect(await finish(shop, data.id)).toMatchObject({ state: 'done', published: 1, skipped: 3 });
  expect(await rowsAt(shop, `${path}/rejected`, { 'accept-language': 'fr' })).toMatchObject([
    { Ligne: '3', Objet: 'Buffet ancien', Motif: expect.stringContaining('deux façons') },
    { Ligne: '4', Motif: 'La ligne est vide.' },
    { Ligne: '5', Motif: expect.stringContaining('même annonce') },
  ]);

  const stranger = await server.person();
  for (const answer of [
    stranger.get(`${path}/rejected`),
    stranger.post(`${path}/start`),
    stranger.delete(path),
  ]) {
    expect((await answer).status).toBe(404);
  }
});

test('an export runs no formula, makes no copies, and gives another account the same ads', async () => {
  const [shop, other] = [await server.person(), await server.person()];
  for (const title of [
    '=SUM(A1:A9)',
    '+ de 20 livres',
    '-50 % "promo"; vite',
    '@home, lampe',
    "'=déjà gardé",
    "'simple",
  ]) {
    await shop.postAd({ title, description: '- un\n- deux', price: 12.5 });
  }
  const attributes = { make: 'kia', model: '=Rio', year: 2015, mileage: 120_500, fuel: 'petrol' };
  await shop.postAd({
    title: 'كيا ريو',
    category: 'cars',
    city: 'Douar Lalla',
    price: null,
    attributes,
  });

  const { text } = await shop.get('/csv/export');
  expect(
    parse(text)
      .flat()
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);
  expect(await importText(shop, text)).toMatchObject({ skipped: 7 });
  expect(await importText(other, text)).toMatchObject({ skipped: 0 });

  const adsOf = ({ id }) =>
    server
      .context()
      .db.selectFrom('listings')
      .select(['title', 'description', 'price', 'category', 'city', 'locality', 'attributes'])
      .where('owner_id', '=', id)
      .orderBy('title')
      .execute();
  expect(await adsOf(other)).toEqual(await adsOf(shop));
});

test('importing again brings back only the ads that were deleted', async () => {
  const shop = await server.person();
  const text = 'title,price\nWalnut desk,900\nPine stool,80\n';
  await importText(shop, text);
  const [first] = await rowsAt(shop, '/csv/export');
  await shop.delete(`/listings/${first.id}`);
  expect(await importText(shop, text)).toMatchObject({ skipped: 1 });
  expect(await importText(shop, text)).toMatchObject({ skipped: 2 });
  expect(await rowsAt(shop, '/csv/export')).toHaveLength(2);
});

test('of an upload, only the rows that a check objects to wait for a moderator', async () => {
  const moderator = await server.person({ role: 'moderator' });
  await moderator.post('/admin/banned-words', { word: 'ivoire' });
  const rows = ['title', 'Statue en bois', 'Statue en ivoire', 'Statue en ivoire'].join('\n');
  const counts = { published: 1, held: 1, skipped: 1 };
  expect(await importText(await server.person(), rows)).toMatchObject(counts);
});

test('a long upload is moderated like any ad, and each row counts once across a restart', async () => {
  const shop = await moderated.person();
  const { data } = await upload(
    shop,
    ['title', ...Array.from({ length: 320 }, (_, n) => `Cushion ${n}`)].join('\n'),
  );
  await shop.post(`/csv/imports/${data.id}/start`);
  await moderated.restart();
  moderated.skip(600_000);
  const again = await moderated.signIn(shop.id);
  expect(await finish(again, data.id, moderated)).toMatchObject({
    state: 'done',
    published: 0,
    held: 320,
    skipped: 0,
  });
  const ads = await rowsAt(again, '/csv/export');
  expect(new Set(ads.map(({ title }) => title)).size).toBe(320);
  expect(ads).toHaveLength(320);
});

test('photos that an import replaced come back with its undo, even after a sweep', async () => {
  let shop = await stockKeeper(server);
  const photo = (width) =>
    sharp({ create: { width, height: 40, channels: 3, background: 'teal' } })
      .jpeg()
      .toBuffer();
  const file = 'reference,title\nA1,Walnut desk';
  const widths = async () => (await shop.ad('Walnut desk')).photos.map(({ width }) => width);
  const first = await zipOf({ 'A1-1.jpg': await photo(50) });
  await shop.import(file, { photos: first });
  expect((await shop.import(file, { photos: first })).counts).toMatchObject({ same: 1 });
  await shop.import(file, { photos: await zipOf({ 'A1-1.jpg': await photo(60) }) });
  expect(await widths()).toEqual([60]);

  server.skip(20 * DAY_MS);
  await sweepPhotosJob.run(server.context(), null);
  shop = await stockKeeper(server, shop.id);
  await shop.undo();
  expect(await widths()).toEqual([50]);
});

test('deleting an account deletes its files and its choices', async () => {
  const shop = await stockKeeper(server);
  await shop.import('Objet\nA very private lamp', { mapping: ['title'] });
  await shop.preview('Objet\nA very private stool');
  expect((await shop.delete('/users/profile', { password: PASSWORD })).status).toBe(200);
  await server.runJobs();
  const { db } = server.context();
  for (const table of ['stock_imports', 'stock_layouts'])
    expect(
      await db.selectFrom(table).selectAll().where('owner_id', '=', shop.id).execute(),
    ).toEqual([]);
  const rows = db.selectFrom('stock_rows').selectAll().where('cells', 'like', '%very private%');
  expect(await rows.execute()).toEqual([]);
});
