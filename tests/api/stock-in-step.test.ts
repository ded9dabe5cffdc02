import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { csvLine } from '#domain/csv/spreadsheet-text.ts';
import { DAY_MS } from '#domain/timing.ts';
import { editListing } from '#server/modules/listings/edit-listing.ts';
import { expireListings } from '#server/modules/listings/expiry/expire-listings.ts';
import { importJob } from '#server/modules/shops/stock/import-jobs.ts';
import { updateImport } from '#server/modules/shops/stock/import-rows.ts';
import { transact } from '#server/platform/feed/write.ts';
import { enqueue } from '#server/platform/jobs/job.ts';
import { stockKeeper } from '#tests/support/stock-keeper.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const later = serverForTests();

const fileOf = (...lines) => lines.join('\n');
const NOTHING = { new: 0, changed: 0, missing: 0 };

/** Cars whose titles repeat, as a dealer's do. */
function cars(numbers, { priceOf = (n) => 60_000 + n * 500, references = false } = {}) {
  const rows = numbers.map((n) => [
    ...(references ? [`A${n}`] : []),
    ...[['Dacia Logan', 'Renault Clio'][n % 2], priceOf(n), 'Voitures', 'Rabat'],
    ...[2010 + (n % 3), 50_000 + n * 1000],
  ]);
  const header = `${references ? 'Référence;' : ''}Titre;Prix;Catégorie;Ville;Année;Kilométrage`;
  return fileOf(header, ...rows.map((row) => row.join(';')));
}
const upTo = (count, first = 0) => Array.from({ length: count - first }, (_, at) => first + at);

describe('a corrected column', () => {
  const FILE = fileOf(
    'Nom,Objet,Notes,Prix,Autre prix,Ville,Dépôt',
    'Ali,Miroir doré,Cadre ancien,1200,900,Fès,Rabat',
    'Ali,Buffet en chêne,Trois portes,3000,2500,Fès,Rabat',
    'Sara,Lampe en laiton,,450,300,Tanger,Agadir',
  );
  const RIGHT = [null, 'title', 'description', 'price', null, 'city', null];
  const OTHERS = [
    ['title', null, null, 'price', null, 'city', null],
    [null, 'title', null, null, null, null, null],
    ['description', 'title', null, null, 'price', null, 'city'],
    ['title', 'description', null, null, 'price', 'city', null],
  ];

  test('is remembered, with the categories, though the columns move', async () => {
    const shop = await stockKeeper(server);
    const categories = [{ label: 'Lot 7', category: 'bicycles' }];
    const first = await shop.preview('Objet,Nom,Catégorie\nGrand modèle,Ali,Lot 7');
    expect(first.labels).toEqual([{ label: 'Lot 7', category: null }]);
    await shop.apply(
      await shop.correct(first, { mapping: ['title', null, 'category'], categories }),
    );

    const next = await shop.preview('Prix,Catégorie,Nom,Objet\n90,Lot 7,Ali,Petit modèle');
    expect(next).toMatchObject({
      mapping: ['price', 'category', null, 'title'],
      labels: categories,
    });
    await shop.apply(next);
    expect(await shop.ad('Petit modèle')).toMatchObject({ category: 'bicycles', price: 90 });
    expect((await shop.preview('Nom,Ville\nTapis rouge,Fès')).mapping).toEqual(['title', 'city']);
    const stranger = await stockKeeper(server);
    expect((await stranger.preview('Objet,Nom,Catégorie\nUn lot,Ali,Lot 7')).mapping[0]).toBe(null);
  });

  test('doubles nothing under any other mapping, and corrects the same ads', async () => {
    const shop = await stockKeeper(server);
    await shop.import(FILE, { mapping: RIGHT });
    const ads = await shop.ads();
    for (const mapping of OTHERS) {
      expect((await shop.import(FILE, { mapping })).counts).toMatchObject({ new: 0, missing: 0 });
    }
    await shop.import(FILE, { mapping: RIGHT });
    const essentials = ({ id, title, price, city }) => ({ id, title, price, city });
    expect((await shop.ads()).map(essentials)).toEqual(ads.map(essentials));
  });

  test('doubles none of the ads that an earlier release imported', async () => {
    const shop = await stockKeeper(server);
    await importedEarlier(shop, { title: 'Miroir doré', description: 'Cadre ancien', price: 1200 });
    await importedEarlier(shop, { title: 'Trois portes', price: 2500, city: 'rabat' });
    await importedEarlier(shop, { title: 'Sara', price: null, city: 'other' });
    for (const mapping of [RIGHT, ...OTHERS]) {
      const { counts } = await shop.correct(await shop.preview(FILE), { mapping });
      expect(counts, mapping.join()).toMatchObject({ new: 0, missing: 0 });
    }
  });
});

/** An ad as release 2 stored it: with an id made from its content, and no record of its row. */
async function importedEarlier(shop, fields, edits = {}) {
  const { title, description = '', price = 900, city = 'fes', locality = null } = fields;
  const content = JSON.stringify([title, description, price, city, locality, []]);
  const digest = createHash('sha256').update(`${shop.id} 0 ${content}`).digest('hex');
  const id = BigInt(`0x${digest}`).toString(32).slice(-20);
  await shop.postAd({ id, title, description, price, category: 'apartments' });
  const stored = { city, locality, district: null, attributes: '{}', ...edits };
  await transact(server.context(), ({ db }) =>
    db.updateTable('listings').set(stored).where('id', '=', id).execute(),
  );
}

test('ads of a release without districts are completed, keep their edits, and can go missing', async () => {
  const shop = await stockKeeper(server);
  const city = 'casablanca';
  await importedEarlier(shop, { title: 'With a district', city });
  await importedEarlier(shop, {
    title: 'One cell',
    city: 'other',
    locality: 'Casablanca - Maarif',
  });
  await importedEarlier(shop, { title: 'Unknown town', city: 'other', locality: 'Douar Lahna' });
  await importedEarlier(shop, { title: 'Edited since', city }, { title: 'Renamed', price: 800 });
  await importedEarlier(shop, { title: 'Gone from the file', city });
  const header = 'title,price,category,city,district,chambre';
  const { counts } = await shop.import(
    fileOf(
      header,
      'With a district,900,apartments,Casablanca,Maarif,',
      'One cell,900,apartments,Casablanca - Maarif,,2',
      'Unknown town,900,apartments,Douar Lahna,Centre,2',
      'Edited since,900,apartments,Casablanca,Maarif,',
    ),
  );
  expect(counts).toMatchObject({ new: 0, changed: 4, missing: 1 });
  expect(await shop.ad('Renamed')).toMatchObject({ price: 800, district: expect.any(String) });

  const others = fileOf(
    header,
    'With a district,900,apartments,Rabat,,',
    'New flat,900,apartments,Casablanca,,',
    'New flat,900,apartments,Casablanca,Maarif,',
    'New flat,900,apartments,Casablanca,Maarif,2',
  );
  expect((await shop.import(others)).counts).toMatchObject({ new: 4 });
});

test.each(['en', 'fr', 'ar'])(
  'the untouched file of rejected rows changes nothing (%s)',
  async (language) => {
    const shop = await stockKeeper(server);
    const rows = ['A1;Miroir doré;1200', 'A1;Miroir doré;1200', ';Vase;80', ';Vase;80'];
    const strays = ['A2;Buffet;3 millions', 'A1;Autre miroir;700', ';;', ';Total;1280'];
    const mapping = ['reference', 'title', 'price'];
    const done = await shop.import(fileOf('Code;Objet;Prix', ...rows, ...strays), { mapping });
    expect(done.counts).toMatchObject({ new: 2, skipped: 6 });
    await shop.import('title\nTapis rouge');
    await shop.import(fileOf('Code;Objet;Prix', ...rows, ...strays));

    const { id } = (await shop.get('/csv/imports/latest')).data;
    const { text } = await shop.get(`/csv/imports/${id}/rejected`, { 'accept-language': language });
    expect((await shop.preview(text)).counts).toMatchObject(NOTHING);
    const corrected = text.replace('Buffet,3 millions', 'Buffet,3000');
    expect((await shop.preview(corrected)).counts).toMatchObject({ ...NOTHING, new: 1 });
  },
);

describe.each([true, false])('next week’s file (with references: %s)', (references) => {
  test.each([
    ['keep', 'approved'],
    ['pause', 'deactivated'],
    ['sold', 'sold'],
  ])(
    'updates the prices, and applies “%s” to what it lacks until that returns',
    async (missing, status) => {
      const shop = await stockKeeper(server);
      const byHand = await shop.postAd();
      await shop.import(cars(upTo(12), { references }));
      const before = await shop.ads();
      const priceOf = (n) => 60_000 + n * 500 - (n < 7 ? 2000 : 0);

      const week2 = await shop.preview(cars(upTo(13, 3).reverse(), { priceOf, references }));
      expect(week2.counts).toMatchObject({ new: 1, changed: 4, same: 5, missing: 3 });
      expect((await shop.rows(week2, 'changed'))[0]).toMatchObject({
        changed: ['price'],
        before: { price: 63_000 },
        after: { price: 61_000 },
      });
      expect(await shop.ads()).toEqual(before);

      await shop.apply(week2, missing);
      const after = new Map((await shop.ads()).map((ad) => [ad.id, ad]));
      expect(after.size).toBe(14);
      expect(after.get(byHand.id).status).toBe('approved');
      for (const { id, attributes } of before.filter(({ id }) => id !== byHand.id)) {
        const n = (attributes.mileage - 50_000) / 1000;
        expect(after.get(id)).toMatchObject(
          n < 3 ? { status } : { status: 'approved', price: priceOf(n) },
        );
      }

      await shop.import(cars(upTo(13), { priceOf, references }));
      expect((await shop.ads()).map((ad) => ad.status)).toEqual(Array(14).fill('approved'));
    },
  );
});

test('without references, only a row that is plainly an ad takes it', async () => {
  const shop = await stockKeeper(server);
  const text = 'Cuir pleine fleur et pieds en hêtre';
  const header = 'title,price,description,city';
  await shop.import(
    fileOf(
      header,
      'Lampe,100,,Fès',
      'Lampe,200,,Fès',
      `Canapé,900,${text},Fès`,
      `Pouf rouge,90,${text},Fès`,
    ),
  );
  const next = await shop.preview(
    fileOf(
      header,
      'Lampe,190,,Fès',
      'Lampe,200,,Fès',
      `Canapé 3 places,900,${text},Fès`,
      `Pouf bleu,90,${text},Fès`,
    ),
  );
  expect(next.counts).toMatchObject({ new: 1, changed: 2, same: 1, missing: 1 });
  expect(await shop.rows(next, 'changed')).toMatchObject([
    { before: { price: 100 }, after: { price: 190 } },
    { before: { title: 'Canapé' }, changed: ['title'] },
  ]);
});

test.each(['Référence,Titre,Prix\nA1,', 'Titre,Prix\n'])(
  'the ad of an unreadable row is not missing',
  async (start) => {
    const shop = await stockKeeper(server);
    await shop.import(`${start}Miroir doré,1200`);
    const { counts } = await shop.import(`${start}Miroir doré,800-1200`, { missing: 'sold' });
    expect(counts).toMatchObject({ ...NOTHING, skipped: 1 });
  },
);

test('a bare row does not take over an ad of its title and empty it', async () => {
  const shop = await stockKeeper(server);
  const file = (cells) => `Titre;Catégorie;Prix;Surface;Chambres\nAppartement;apartments;${cells}`;
  await shop.import(file('840000;104;3'));
  expect((await shop.preview(file(';;'))).counts).toMatchObject({ new: 1, changed: 0, missing: 1 });
  expect((await shop.preview(file(';104;3'))).counts).toMatchObject({ ...NOTHING, changed: 1 });
});

test('another car of the same title and price is no edit of one that has left', async () => {
  const shop = await stockKeeper(server);
  const file = (mileage) =>
    `title,price,city,mileage\nDacia Logan diesel 2018,78000,Rabat,${mileage}`;
  await shop.import(file(90_000));
  expect((await shop.preview(file(140_000))).counts).toMatchObject({ new: 1, missing: 1 });
});

test('an updated ad keeps its thread and its favourite, whose owner hears of the lower price', async () => {
  const [shop, buyer] = [await stockKeeper(server), await server.person()];
  await shop.import('Référence,Titre,Prix\nA1,Miroir doré,1200');
  const { id } = await shop.ad('Miroir doré');
  await buyer.put(`/favourites/${id}`);
  await buyer.post('/messages', { listingId: id, content: 'Toujours là ?' });
  await shop.import('Référence,Titre,Prix\nA1,Grand miroir,1000');

  expect(await shop.ads()).toMatchObject([{ id, title: 'Grand miroir', reference: 'A1' }]);
  expect((await buyer.get(`/listings/${id}`)).data).not.toHaveProperty('reference');
  expect((await buyer.get(`/messages/listing/${id}`)).data).toHaveLength(1);
  expect((await buyer.get('/notifications')).data).toMatchObject([{ type: 'price_drop' }]);
});

test('a file touches only its owner’s ads, and its edits are moderated', async () => {
  const [shop, rival] = [await stockKeeper(server), await stockKeeper(server)];
  await (await server.person({ role: 'moderator' })).post('/admin/banned-words', {
    word: 'ivoire',
  });
  await shop.import('Référence,Titre,Prix\nA1,Statue en bois,500');
  const theirs = (await shop.get('/csv/export')).text.replace(',500,', ',5,');
  expect((await rival.import(theirs, { missing: 'sold' })).counts).toMatchObject({ new: 1 });
  expect(await shop.ads()).toMatchObject([{ price: 500, status: 'approved' }]);

  const { counts } = await shop.import('Référence,Titre,Prix\nA1,Statue en ivoire,500');
  expect(counts).toMatchObject({ changed: 1, held: 1 });
  expect(await shop.ads()).toMatchObject([{ status: 'pending' }]);
});

test('an edit or a sale in the app outlasts a cell that has not changed', async () => {
  const shop = await stockKeeper(server);
  const file = (price, text) =>
    `Référence,Titre,Prix,Description\nA1,Miroir,${price},${text}\nA2,Vase,80,`;
  await shop.import(file(1200, 'Ancien'));
  await shop.patch(`/listings/${(await shop.ad('Miroir')).id}`, { price: 1100 });
  await shop.post(`/listings/${(await shop.ad('Vase')).id}/status`, { status: 'sold' });
  expect((await shop.import(file(1200, ''))).counts).toMatchObject({ changed: 1, warned: 2 });
  expect(await shop.ads()).toMatchObject([{ price: 1100, description: '' }, { status: 'sold' }]);
  await shop.import(file(1000, ''));
  expect(await shop.ad('Miroir')).toMatchObject({ price: 1000 });
});

test('a mileage range stays approximate until the file or the seller gives a figure', async () => {
  const shop = await stockKeeper(server);
  const file = (mileage) => `Réf;Titre;Catégorie;Km\nA1;Belle affaire;cars;${mileage}`;
  const attributes = async () => (await shop.ads())[0].attributes;
  const approximate = { mileage: 225_000, approximateMileage: 225_000 };
  await shop.import(file('200 000 - 249 999'));
  const [{ id }] = await shop.ads();
  await shop.patch(`/listings/${id}`, { price: 900 });
  const exported = (await shop.get('/csv/export')).text;
  expect(exported).toContain(',~225000,');
  expect((await shop.import(exported)).counts).toMatchObject({ ...NOTHING, warned: 0 });
  expect(await attributes()).toEqual(approximate);

  await shop.import(file('225000'));
  expect(await attributes()).toEqual({ mileage: 225_000 });
  await shop.undo();
  expect(await attributes()).toEqual(approximate);
  await shop.patch(`/listings/${id}`, { attributes: { ...approximate, mileage: 231_400 } });
  expect(await attributes()).toEqual({ mileage: 231_400 });
});

describe('an export', () => {
  async function exported() {
    const shop = await stockKeeper(server);
    const ads = [];
    for (const title of ['Buffet', 'Chaise', 'Divan'])
      ads.push(await shop.postAd({ title, description: '<b>N/A</b>', price: 300 }));
    const rows = parse((await shop.get('/csv/export')).text, { columns: true, bom: true });
    const edited = (changes = {}) =>
      [Object.keys(rows[0]), ...rows.map((row) => Object.values({ ...row, ...changes[row.title] }))]
        .map(csvLine)
        .join('');
    return { shop, ads, edited };
  }

  test('changes the ads whose cells were changed', async () => {
    const { shop, edited } = await exported();
    const file = edited({
      Buffet: { price: 250, title: 'Buffet bas' },
      Chaise: { status: 'sold' },
    });
    expect((await shop.import(file)).counts).toMatchObject({ ...NOTHING, changed: 2, same: 1 });
    expect(await shop.ads()).toMatchObject([
      { title: 'Buffet bas', price: 250 },
      { status: 'sold' },
      { version: 1 },
    ]);
  });

  test('leaves what has changed in the app since, field by field', async () => {
    const { shop, ads, edited } = await exported();
    await shop.patch(`/listings/${ads[0].id}`, { price: 280 });
    await shop.post(`/listings/${ads[1].id}/status`, { status: 'deactivated' });
    expect((await shop.import(edited())).counts).toMatchObject({ ...NOTHING, same: 3, warned: 2 });
    await shop.import(edited({ Buffet: { title: 'Buffet bas' } }));
    expect(await shop.ads()).toMatchObject([
      { title: 'Buffet bas', price: 280 },
      { status: 'deactivated' },
      { status: 'approved' },
    ]);
  });
});

test('the same file renews a stock near its end, and brings back one that has expired', async () => {
  let shop = await stockKeeper(later);
  const file = cars(upTo(4));
  await shop.import(file);
  async function importAfter(days) {
    later.skip(days * DAY_MS);
    await expireListings.run(later.context(), null);
    shop = await stockKeeper(later, shop.id);
    const online = (await later.guest.get('/listings')).body.total;
    return { online, ...(await shop.import(file)).counts };
  }
  expect(await importAfter(55)).toMatchObject({ online: 4, new: 0, changed: 4 });
  expect(await importAfter(10)).toMatchObject({ online: 4, same: 4 });
  expect(await importAfter(61)).toMatchObject({ online: 0, new: 0, changed: 4 });
  expect((await later.guest.get('/listings')).body.total).toBe(4);
});

describe('a stale preview', () => {
  const file = (price) => `Référence,Titre,Prix\nA1,Miroir,${price}`;

  test('is refused after an ad has changed, and the next one shows that', async () => {
    const shop = await stockKeeper(server);
    await shop.import(file(1200));
    const stale = await shop.preview(file(1000));
    await shop.patch(`/listings/${(await shop.ad('Miroir')).id}`, { price: 900 });
    expect((await shop.start(stale)).body.code).toBe('csv_outdated');
    const fresh = await shop.latest();
    expect((await shop.start(stale)).body.code).toBe('csv_outdated');
    expect(await shop.rows(fresh, 'changed')).toMatchObject([{ before: { price: 900 } }]);
    expect(await shop.ads()).toMatchObject([{ price: 900 }]);
  });

  test('is refused after another device has corrected a column', async () => {
    const shop = await stockKeeper(server);
    const stale = await shop.preview(file(1000));
    await shop.correct(stale, { mapping: ['reference', 'title', null] });
    expect((await shop.start(stale)).status).toBe(409);
    expect(await shop.ads()).toEqual([]);
  });
});

test('an ad that is edited after the start keeps its edit, and its row is reported', async () => {
  const shop = await stockKeeper(server);
  const numbers = upTo(3);
  await shop.import(cars(numbers, { references: true }));
  const last = (await shop.ads()).find(({ reference }) => reference === 'A2');
  const upload = await shop.preview(cars(numbers, { references: true, priceOf: () => 50_000 }));
  // Both are in one transaction, so the import cannot reach the row first.
  await transact(server.context(), async (write) => {
    await enqueue(write, importJob, shop.id);
    await updateImport(write, upload.id, { state: 'running', started_at: write.now });
    await editListing(write, shop, last.id, { price: 70_000 });
  });
  expect((await shop.latest()).counts).toMatchObject({ changed: 2, skipped: 1 });
  expect((await shop.get(`/listings/${last.id}`)).data.price).toBe(70_000);
});

describe('an undo', () => {
  const WEEK_1 = 'Référence,Titre,Prix\nA1,Buffet,100\nA2,Chaise,200\nA3,Divan,300';
  const WEEK_2 =
    'Référence,Titre,Prix\nA1,Buffet bas,90\nA2,Chaise,190\nA4,Étagère,400\nA5,Fauteuil,500\nA6,Guéridon,600';
  const essentials = (ads) => ads.map(({ title, price, status }) => `${title} ${price} ${status}`);

  test('puts back what the last import changed, sold and made', async () => {
    const shop = await stockKeeper(server);
    const first = await shop.import(WEEK_1);
    const before = await shop.ads();
    const second = await shop.import(WEEK_2, { missing: 'sold' });
    // A file that changes nothing does not take the place of the last import.
    await shop.import(WEEK_2);
    expect((await shop.post(`/csv/imports/${first.id}/undo`)).status).toBe(404);

    await shop.post(`/csv/imports/${second.id}/undo`);
    expect(await shop.undo()).toMatchObject({ undo: 'done', counts: { restored: 6, left: 0 } });
    expect(essentials(await shop.ads())).toEqual(essentials(before));
    const sales = server
      .context()
      .db.selectFrom('sales')
      .selectAll()
      .where('seller_id', '=', shop.id);
    expect(await sales.execute()).toEqual([]);
    expect((await shop.preview(WEEK_1)).counts).toMatchObject({ ...NOTHING, warned: 0 });
    expect((await shop.preview(WEEK_2)).counts).toMatchObject({ new: 3, changed: 2, missing: 1 });
  });

  test('leaves later edits, and pauses a new ad that has a thread', async () => {
    const [shop, buyer] = [await stockKeeper(server), await server.person()];
    await shop.import(WEEK_1);
    await shop.import(WEEK_2, { missing: 'pause' });
    await shop.patch(`/listings/${(await shop.ad('Buffet bas')).id}`, { price: 85 });
    await shop.patch(`/listings/${(await shop.ad('Fauteuil')).id}`, { price: 450 });
    await shop.post(`/listings/${(await shop.ad('Divan')).id}/status`, { status: 'sold' });
    const { id } = await shop.ad('Étagère');
    await buyer.post('/messages', { listingId: id, content: 'Bonjour' });

    expect((await shop.undo()).counts).toMatchObject({ restored: 3, left: 3 });
    expect(essentials(await shop.ads())).toEqual([
      'Buffet 85 approved',
      'Chaise 200 approved',
      'Divan 300 sold',
      'Étagère 400 deactivated',
      'Fauteuil 450 approved',
    ]);
    await shop.import(WEEK_2);
    expect(await shop.ad('Étagère')).toMatchObject({ id, status: 'approved' });
    expect((await buyer.get(`/messages/listing/${id}`)).data[0].content).toBe('Bonjour');
  });
});
