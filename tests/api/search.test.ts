import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { searchQueryOf } from '#domain/listings/search-query.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { searchLocally } from '#domain/search/search-locally.ts';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const searchOn = (server) => async (query: string) =>
  (await server.guest.get(`/listings?${new URLSearchParams(query)}`)).body;
const titlesOf = ({ data }) => data.map((ad) => ad.title);

describe('a store of cars and furniture', () => {
  const server = serverForTests();
  const search = searchOn(server);
  const car = (title, city, price, attributes) => ({
    title,
    city,
    price,
    attributes,
    category: 'cars',
  });
  let rows = [];

  beforeAll(async () => {
    rows = await publishAds(server, [
      car('Dacia Logan', 'rabat', 60_000, { fuel: 'diesel', year: 2015 }),
      car('داسيا لوغان', 'sale', 70_000, { fuel: 'petrol', year: 2019 }),
      car('Dacia Logan dci', 'casablanca', 80_000, { fuel: 'diesel', year: 2021 }),
      car('Logan à louer', 'tanger', 250, { fuel: 'diesel' }),
      car('Logan familiale', 'oujda', 65_000, {}),
      car('Logan propre', 'oujda', 90_000, {}),
      car('Renault Clio 4', 'rabat', null, { fuel: 'diesel', year: 2017 }),
      { title: 'Table en thuya', category: 'furniture', description: 'Marqueterie fine.' },
    ]);
  });

  test.each([
    '',
    'q=logan',
    'q=سيارة&sort=price_asc',
    'q=voiture&sort=price_desc',
    'q=logn rabat',
    'q=marquetrie',
    'q=thuy',
    'category=vehicles&attr.fuel=diesel&attr.year=2016..',
    'category=cars&city=rabat&minPrice=60000&maxPrice=70000',
    'attr.deal=rent',
    'near=33.6,-7.6&radius=120',
    'q="logan* OR (NEAR 🔥',
  ])('"%s" gives what offline search gives, page by page', async (query) => {
    const everything = (await search('limit=100')).data;
    const local = searchLocally(MOROCCO, everything, searchQueryOf(new URLSearchParams(query)));
    const found = [];
    let page = await search(`${query}&limit=2`);
    expect(page).toMatchObject({ total: local.total, totalCapped: false, facets: local.facets });
    for (found.push(...titlesOf(page)); page.nextCursor; found.push(...titlesOf(page))) {
      page = await search(`${query}&limit=2&cursor=${page.nextCursor}`);
    }
    expect(found).toEqual(titlesOf(local));
  });

  test('facets count each choice as if the other filters alone were set', async () => {
    const { total, facets } = await search('category=cars&city=الرباط&attr.fuel=diesel');
    expect(total).toBe(2);
    expect(facets.category).toEqual([
      { value: 'vehicles', count: 2 },
      { value: 'cars', count: 2 },
    ]);
    expect(facets.city.map(({ value, count }) => `${value} ${count}`)).toEqual([
      'rabat 2',
      'casablanca 1',
      'tanger 1',
    ]);
    expect(facets.price).toEqual([{ value: '50000..100000', count: 1 }]);
  });

  test('a radius keeps the near ads, nearest first, and ads without a price sort last', async () => {
    expect(titlesOf(await search('q=logan&near=33.6,-7.6&radius=120'))).toEqual([
      'Dacia Logan dci',
      'Dacia Logan',
      'داسيا لوغان',
    ]);
    for (const sort of ['price_asc', 'price_desc']) {
      expect(titlesOf(await search(`sort=${sort}`)).at(-1)).toBe('Renault Clio 4');
    }
  });

  test('finding nothing comes with a spelling or a filter to drop that finds something', async () => {
    expect((await search('q=lgoam')).help).toEqual({ spelling: 'Logan', drop: [] });
    expect((await search('q=clio&city=fes&minPrice=0')).help.drop).toEqual([]);
    expect((await search('q=clio&city=fes')).help.drop).toEqual([{ filter: 'city', total: 1 }]);
  });

  test('suggestions finish the query with what is for sale', async () => {
    const suggest = async (q) => (await server.guest.get(`/search/suggestions?q=${q}`)).data;
    expect(await suggest('ren')).toContainEqual({ text: 'Renault', category: 'cars' });
    expect((await suggest('renault')).map(({ text }) => text)).toEqual(['Renault', 'renault Clio']);
    expect(await suggest('logan ca')).toContainEqual({
      text: 'logan Casablanca',
      category: 'cars',
    });
    expect(await suggest('frig')).toEqual([]);
  });

  test('similar ads and usual prices come from the same thing, for sale', async () => {
    const similar = await server.guest.get(`/listings/${rows[0].id}/similar`);
    expect(titlesOf(similar)).toEqual([
      'داسيا لوغان',
      'Logan propre',
      'Logan familiale',
      'Dacia Logan dci',
      'Renault Clio 4',
    ]);

    const range = async (q) =>
      (await server.guest.get(`/search/price-range?category=cars&q=${q}`)).data;
    expect(await range('logan')).toEqual({ low: 65_000, median: 70_000, high: 80_000, count: 5 });
    expect(await range('clio')).toBeNull();
  });

  test.each([
    'minPrice=abc',
    'sort=best',
    'near=here',
    'limit=0',
    'cursor=1_2',
    'cursor=1e99_0_0_0_0',
    'q=%00',
    `q=${'a'.repeat(201)}`,
  ])('bad parameter %# is refused', async (query) => {
    expect((await server.guest.get(`/listings?${query}`)).status).toBe(400);
  });

  test.each([
    'q=&minPrice=&city=&sort=',
    "attr.year=x..y&attr.'=%00&attr.__proto__=1",
    'minPrice=9&maxPrice=1&sort=price_asc',
    'maxPrice=1e300&attr.year=1e308',
    `q=${encodeURIComponent('ﷺ'.repeat(200))}`,
    `q=${'clio+4+tabl+'.repeat(16)}`,
  ])('odd but valid query %# is answered', async (query) => {
    expect((await server.guest.get(`/listings?${query}`)).status).toBe(200);
  });
});

describe('the index', () => {
  const server = serverForTests();
  const search = searchOn(server);

  test('follows an ad through editing, selling and renewal', async () => {
    const seller = await server.person();
    const ad = await seller.postAd({ title: 'Guitare folk' });
    await seller.patch(`/listings/${ad.id}`, { title: 'Violon ancien' });
    expect([(await search('q=guitar')).total, (await search('q=violin')).total]).toEqual([0, 1]);
    await seller.post(`/listings/${ad.id}/status`, { status: 'sold' });
    expect((await search('q=violin')).total).toBe(0);
    const log = await server.context().db.selectFrom('search_log').select('entry').execute();
    expect(JSON.stringify(log)).not.toMatch(/violon|guitar/);
    await seller.post(`/listings/${ad.id}/status`, { status: 'approved' });
    expect(titlesOf(await search(`seller=${seller.id}`))).toEqual(['Violon ancien']);
  });

  test.each(['relevance', 'newest', 'price_asc'])(
    'pages by %s neither repeat nor skip while ads come and go',
    async (sort) => {
      const word = `lot${sort.replace('_', '')}`;
      const ads = (count) =>
        Array.from({ length: count }, (_, n) => ({
          title: `${n % 2 ? 'Chaise' : 'Chair'} ${word}`,
          price: n % 3,
        }));
      const rows = await publishAds(server, ads(9));
      const query = `q=${word} chaise&sort=${sort}&limit=2`;
      const expected = (await search(query.replace('limit=2', 'limit=100'))).data.map(
        (ad) => ad.id,
      );
      const seen = [];
      for (let cursor = ''; cursor !== null; ) {
        const page = await search(`${query}&cursor=${cursor}`);
        seen.push(...page.data.map((ad) => ad.id));
        cursor = page.nextCursor;
        await publishAds(server, ads(2));
        const owner = await server.signIn(page.data[0].seller.id);
        await owner.delete(`/listings/${page.data[0].id}`);
      }
      expect(seen).toEqual(expected);
      expect(seen).toEqual(expect.arrayContaining(rows.map((row) => row.id)));
    },
  );

  test('rebuilds entries that are missing or of another lexicon when the server starts', async () => {
    const [lost] = await publishAds(server, [{ title: 'Piano droit' }, { title: 'Piano à queue' }]);
    const context = server.context();
    await context.store.transaction(async (db) => {
      await db.deleteFrom('search_entries').where('listing_id', '=', lost.id).execute();
      await sql`update search_entries set version = 0`.execute(db);
      await sql`delete from search_log`.execute(db);
    });
    await server.restart();
    await server.runJobs();
    expect(await search('q=بيانو')).toMatchObject({
      facets: { city: [{ value: 'rabat', count: 2 }] },
    });
  });

  test('synonyms of an admin apply at once, in both directions, and are audited', async () => {
    await publishAds(server, [
      { title: 'Tbourida fusil décoratif' },
      { title: 'Mokahla ancienne' },
    ]);
    const admin = await server.person({ role: 'admin' });
    const words = ['fusil décoratif', 'mokahla'];
    const moderator = await server.person({ role: 'moderator' });
    expect((await moderator.post('/admin/synonyms', { words })).status).toBe(403);
    expect((await admin.post('/admin/synonyms', { words: ['Vélo', 'velo'] })).status).toBe(400);

    const { data: group } = await admin.post('/admin/synonyms', { words });
    expect((await admin.get('/admin/synonyms')).data).toEqual([group]);
    expect(titlesOf(await search('q=mokahla'))).toEqual([
      'Mokahla ancienne',
      'Tbourida fusil décoratif',
    ]);
    expect((await search('q=fusils decoratifs')).total).toBe(2);
    await admin.delete(`/admin/synonyms/${group.id}`);
    expect((await search('q=mokahla')).total).toBe(1);
    const audit = server.context().db.selectFrom('audit_log').select('action').orderBy('action');
    expect(await audit.where('subject_id', '=', group.id).execute()).toEqual([
      { action: 'synonym_added' },
      { action: 'synonym_removed' },
    ]);
  });
});
