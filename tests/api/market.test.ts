import { describe, expect, test } from 'vitest';
import { fileForm } from '#tests/support/marketplace.ts';
import { PASSWORD, serverForTests, startTestServer } from '#tests/support/test-server.ts';

const ids = (items) => items.map(({ id }) => id);

describe('categories', () => {
  const server = serverForTests();
  const adminOf = () => server.person({ role: 'admin' });
  const category = async (id) =>
    (await server.guest.get('/categories')).data.find((each) => each.id === id);

  test('a new one takes ads, with attributes of each kind, and the change is logged', async () => {
    const admin = await adminOf();
    const attributes = [
      {
        kind: 'choice',
        names: { fr: 'Traction' },
        options: [{ names: { fr: '4 roues' } }, { names: { ar: 'عجلتان' } }],
      },
      { kind: 'number', names: { fr: 'Largeur' }, decimals: 1, unit: { fr: 'm' }, onCard: true },
      { kind: 'boolean', names: { fr: 'Cabine' } },
      { kind: 'text', names: { fr: 'Title' } },
      { kind: 'number', names: { fr: 'Année' } },
    ];
    const added = await admin.post('/admin/categories', {
      names: { fr: 'Tracteurs' },
      icon: 'tractor',
      attributes,
    });
    expect(added.data.id).toBe('tracteurs');
    expect(ids((await category('tracteurs')).attributes)).toEqual([
      'traction',
      'largeur',
      'cabine',
      'title-2',
      'year',
    ]);

    const typed = { traction: 'عجلتان', largeur: '2,5 m', cabine: 'Oui' };
    const ad = await admin.postAd({ category: 'tracteurs', attributes: typed });
    expect(ad.attributes).toEqual({ traction: 'option', largeur: 2.5, cabine: 'yes' });
    const [entry] = (await admin.get('/admin/audit')).data;
    expect(entry).toMatchObject({ action: 'category_added', subject: 'Tracteurs' });
    expect((await admin.post('/admin/categories', { names: { fr: 'tracteurs' } })).body.code).toBe(
      'name_taken',
    );
  });

  test('they can be reordered and moved, within two levels', async () => {
    const admin = await adminOf();
    await admin.patch('/admin/categories/jobs', { position: 0 });
    await admin.patch('/admin/categories/bicycles', { parentId: 'leisure', position: 1 });
    const all = ids((await server.guest.get('/categories')).data);
    expect(all.slice(0, 2)).toEqual(['jobs', 'job-offers']);
    expect(all.slice(all.indexOf('leisure')).slice(0, 3)).toEqual([
      'leisure',
      'sports',
      'bicycles',
    ]);
    for (const [id, parentId] of [
      ['cats', 'dogs'],
      ['animals', 'home'],
      ['cats', 'nothing'],
    ]) {
      expect(
        (await admin.patch(`/admin/categories/${id}`, { parentId })).body.fields,
      ).toHaveProperty('parentId');
    }
  });

  test('a change from a stale screen is refused', async () => {
    const admin = await adminOf();
    const { version } = (await admin.get('/market')).data;
    expect((await admin.get(`/market?unless=${version}`)).data).toBeNull();
    const rename = () => admin.patch('/admin/categories/toys', { names: { en: 'Games' }, version });
    expect((await rename()).status).toBe(200);
    expect((await rename()).body.code).toBe('market_changed');
  });

  test('a merge moves every ad with its attributes, and the old id still arrives', async () => {
    const admin = await adminOf();
    const boat = { category: 'boats', attributes: { year: 2001 } };
    const ads = [];
    for (let count = 0; count < 12; count++) ads.push(await admin.postAd(boat));
    await admin.post('/admin/categories/boats/merge', { into: 'camping' });
    const moved = { category: 'camping', attributes: { year: 2001 } };
    expect(await admin.postAd(boat)).toMatchObject(moved);
    await server.runJobs();
    for (const { id } of ads)
      expect((await admin.get(`/listings/${id}`)).data).toMatchObject(moved);
    expect(await category('boats')).toBeUndefined();

    const offlineEdit = { category: 'sports', base: { category: 'boats' } };
    expect((await admin.patch(`/listings/${ads[0].id}`, offlineEdit)).data.category).toBe('sports');
    expect((await admin.post('/admin/categories/boats/merge', { into: 'camping' })).status).toBe(
      404,
    );
  });

  test('a retired one is no longer offered, but an ad written for it arrives', async () => {
    const admin = await adminOf();
    await admin.patch('/admin/categories/animals', { retired: true });
    expect(await category('birds')).toBeUndefined();
    expect((await admin.postAd({ category: 'birds' })).category).toBe('birds');
    expect((await admin.patch('/admin/categories/other', { retired: true })).status).toBe(409);
  });

  test('an option that was removed does not stop an edit of the price', async () => {
    const admin = await adminOf();
    const { id } = await admin.postAd({ category: 'books', attributes: { condition: 'fair' } });
    const [condition] = (await category('books')).attributes;
    const attributes = [{ ...condition, options: condition.options.slice(0, 2) }];
    expect((await admin.patch('/admin/categories/books', { attributes })).status).toBe(200);
    expect((await admin.patch(`/listings/${id}`, { price: 5 })).data.price).toBe(5);
    const otherKind = [{ id: 'condition', names: condition.names, kind: 'text' }];
    expect((await admin.patch('/admin/categories/books', { attributes: otherKind })).status).toBe(
      400,
    );
  });
});

describe('places', () => {
  const server = serverForTests();
  const adminOf = () => server.person({ role: 'admin' });

  async function placeOf({ id }) {
    await server.runJobs();
    const { city, district, locality } = (await server.guest.get(`/listings/${id}`)).data;
    return [city, district, locality];
  }

  test('a district is given by id or by name, and stays behind when the city changes', async () => {
    const seller = await server.person();
    expect(ids((await seller.get('/places/casa/districts')).data)).toContain('casablanca-maarif');
    const ad = await seller.postAd({ city: 'Maarif' });
    await seller.patch(`/listings/${ad.id}`, { price: 1 });
    expect(await placeOf(ad)).toEqual(['casablanca', 'casablanca-maarif', null]);
    await seller.patch(`/listings/${ad.id}`, { district: 'Derb Lointain' });
    await seller.patch(`/listings/${ad.id}`, { price: 2 });
    expect(await placeOf(ad)).toEqual(['casablanca', null, 'Derb Lointain']);
    await seller.patch(`/listings/${ad.id}`, { city: 'Fès' });
    expect(await placeOf(ad)).toEqual(['fes', null, null]);
  });

  test('unknown names are listed by frequency, and adopting one moves its ads', async () => {
    const admin = await adminOf();
    const village = await admin.postAd({ city: 'Aïn Zarqa' });
    for (const city of ['Aïn Zarqa', 'ain zarqa']) await admin.postAd({ city });
    const street = await admin.postAd({ city: 'Rabat', district: 'Kamra' });
    await admin.postAd({ city: 'Rabat', district: 'Kamra' });
    const slip = await admin.postAd({ city: 'Casablnca' });
    const unknown = (await admin.get('/admin/places/unknown')).data;
    expect(unknown).toEqual([
      { name: 'Aïn Zarqa', city: 'other', count: 3 },
      { name: 'Kamra', city: 'rabat', count: 2 },
      { name: 'Casablnca', city: 'other', count: 1 },
    ]);
    await admin.post('/admin/places/adopt', unknown[0]);
    await admin.post('/admin/places/adopt', unknown[1]);
    await admin.post('/admin/places/adopt', { ...unknown[2], aliasOf: 'casablanca' });
    expect((await admin.get('/admin/places/unknown')).data).toEqual([]);
    expect(await placeOf(village)).toEqual(['ain-zarqa', null, null]);
    expect(await placeOf(street)).toEqual(['rabat', 'rabat-kamra', null]);
    expect(await placeOf(slip)).toEqual(['casablanca', null, null]);
    expect((await admin.post('/admin/places/adopt', unknown[0])).body.code).toBe('name_taken');
  });

  test('merged and renamed places still answer to their old ids and names', async () => {
    const admin = await adminOf();
    const ad = await admin.postAd({ city: 'temara', district: 'Hay Nahda' });
    await admin.post('/admin/places/temara/merge', { into: 'rabat' });
    expect(await placeOf(ad)).toEqual(['rabat', 'rabat-hay-nahda', null]);
    await admin.post('/admin/districts/rabat-hay-nahda/merge', { into: 'rabat-takaddoum' });
    await admin.patch('/admin/places/rabat', { names: { en: 'Capital' } });
    const late = await admin.postAd({ city: 'Rabat', district: 'temara-hay-nahda' });
    for (const each of [ad, late])
      expect(await placeOf(each)).toEqual(['rabat', 'rabat-takaddoum', null]);
  });
});

describe('another country', () => {
  const server = serverForTests({ COUNTRY: 'sn', CURRENCY: 'XOF' });
  const load = async (csv) =>
    (await server.person({ role: 'admin' })).post('/admin/places/file', fileForm(csv));

  test('has its own currency and phone numbers from the first start, and keeps them', async () => {
    const account = {
      username: 'demo',
      email: 'demo@example.test',
      password: PASSWORD,
      phone: '77 123 45 67',
    };
    expect((await server.guest.post('/auth/register', account)).data.user.phone).toBe(
      '+221771234567',
    );
    await server.restart({ COUNTRY: 'TN', CURRENCY: '' });
    const { country, currency, places } = (await server.guest.get('/market')).data;
    expect([country.within.fr, currency.code, places]).toEqual(['au Sénégal', 'XOF', []]);
  });

  test('loads its places from a file, whole or not at all', async () => {
    const csv = [
      'Nom;Nom (arabe);Quartier;Autres noms;Lat;Lon',
      'Dakar;داكار;;Ndakaaru;14,69;-17,45',
      'Dakar;;Médina;;;',
      'Touba;;;;14,85;-15,88',
      'Touba;;;;12,9;-16,6',
      'Total;;;;42,44;',
    ].join('\r\n');
    expect((await load(`${csv}\r\nThiès;;;;north;`)).body.message).toMatch(/Row 7: the latitude/);
    expect((await load(csv)).data).toEqual({ added: 3, updated: 0, districts: 1 });
    expect((await load(csv)).data).toEqual({ added: 0, updated: 0, districts: 0 });
    const ad = await (await server.person()).postAd({ city: 'ndakaaru', district: 'medina' });
    expect(ad).toMatchObject({ city: 'dakar', district: 'dakar-medina' });
    expect((await load('Code,Population\n1,2')).body.code).toBe('places_no_names');
  });

  test('without a pack needs its currency', async () => {
    await expect(startTestServer({ COUNTRY: 'SN' })).rejects.toThrow('CURRENCY must be set');
  });
});

describe('a store that was made before there was a market', () => {
  const server = serverForTests();

  test('is Moroccan whatever COUNTRY says, and its ads find their districts', async () => {
    const { id } = await (await server.person()).postAd();
    await server.context().store.transaction(async (db) => {
      await db.updateTable('listings').set({ city: 'other', locality: 'Maarif' }).execute();
      await db.deleteFrom('market').execute();
    });
    await server.restart({ COUNTRY: 'TN' });
    await server.runJobs();
    const { data } = await server.guest.get('/listings?city=casablanca');
    expect(data).toMatchObject([{ id, district: 'casablanca-maarif', locality: null }]);
  });
});
