import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { searchQueryOf } from '#domain/listings/search-query.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { searchLocally } from '#domain/search/search-locally.ts';
import { findListing, listingsOf } from '#server/modules/listings/listing-rows.ts';
import { lockListing, updateListing } from '#server/modules/listings/save-listing.ts';
import { packLog } from '#server/modules/search/segments/pack-log.ts';
import { startDraft } from '#server/modules/search/segments/stored-segments.ts';
import { transact } from '#server/platform/feed/write.ts';
import { diceOf } from '../simulation/dice.ts';
import { publishAds } from '../support/publish-ads.ts';
import { indexOf } from '../support/search-here.ts';
import { serverForTests } from '../support/test-server.ts';

vi.mock('#server/modules/search/segments/segment-size.ts', () => ({ SEGMENT_SIZE: 32 }));
vi.mock('#server/modules/search/thread/search-pool.ts', () => import('../support/search-here.ts'));

const server = serverForTests();
const dice = diceOf(7);

const QUERIES = [
  '',
  'q=chaise',
  'q=voiture&sort=price_desc',
  'q=table&city=fes&maxPrice=500',
  'category=cars&attr.fuel=diesel&attr.year=2010..2016',
  'q=thuya&near=34,-5',
];
const newTitle = () =>
  `${dice.pick(['Chaise', 'Chair', 'Table', 'Table thuya', 'Dacia Logan'])} ${dice.between(10, 99)}`;
const newPrice = () => dice.pick([null, 0, 100, 250.5, 500, 90_000]);
const newAd = () => ({
  ...{ title: newTitle(), price: newPrice(), city: dice.pick(['fes', 'rabat', 'oujda']) },
  ...(dice.chance(0.4) && {
    category: 'cars',
    attributes: { fuel: dice.pick(['diesel', 'petrol']), year: dice.between(2005, 2020) },
  }),
});
const post = (count) => publishAds(server, Array.from({ length: count }, newAd));

const count = async (table) =>
  (await sql`select count(*) as n from ${sql.table(table)}`.execute(server.context().db)).rows[0].n;
const everyRow = () => server.context().db.selectFrom('listings').selectAll().orderBy('created_at');

async function edit(write, id, changes) {
  await lockListing(write, id);
  await updateListing(write, await findListing(write.db, id), changes);
}
const change = (id, changes) => transact(server.context(), (write) => edit(write, id, changes));

/** Against the offline search, which reads the listings themselves. */
async function expectTrueResults() {
  const { db } = server.context();
  const newestFirst = db
    .selectFrom('listings')
    .leftJoin('search_entries', 'listing_id', 'listings.id')
    .selectAll('listings')
    .orderBy('key', 'desc');
  const listings = await listingsOf(db, await newestFirst.execute());
  for (const query of QUERIES) {
    const local = searchLocally(MOROCCO, listings, searchQueryOf(new URLSearchParams(query)));
    const found = [];
    for (let cursor = ''; cursor !== null; ) {
      const { body } = await server.guest.get(`/listings?${query}&limit=40&cursor=${cursor}`);
      expect({ total: body.total, facets: body.facets }).toEqual({
        total: local.total,
        facets: local.facets,
      });
      found.push(...body.data.map(({ id }) => id));
      cursor = body.nextCursor;
    }
    expect(found, query).toEqual(local.data.map(({ id }) => id));
  }
}

test('results stay true while ads are posted, edited, sold, renewed and packed', async () => {
  for (let round = 0; round < 8; round++) {
    await post(dice.between(5, 30));
    const rows = await everyRow().execute();
    for (let step = 0; step < 20; step++) {
      const published_at = server.context().now().toISOString();
      const changes = [
        { title: newTitle() },
        { price: newPrice() },
        { status: 'sold' },
        { status: 'approved', published_at },
      ];
      await change(dice.pick(rows).id, dice.pick(changes));
    }
    await expectTrueResults();
    await server.runJobs();
    if (round === 5) await server.restart();
  }
  expect(await count('search_segments')).toBeGreaterThan(4);
});

test('packers that race, or one that died half-way, lose and double nothing', async () => {
  const abandoned = await startDraft(indexOf(server.context()));
  await post(100);
  await Promise.all([
    packLog(indexOf(server.context())),
    packLog(indexOf(server.context())),
    expectTrueResults(),
  ]);
  await server.runJobs();
  await packLog(indexOf(server.context()));
  await expectTrueResults();
  expect(await count('search_log')).toBeLessThan(32);
  const segments = await server.context().db.selectFrom('search_segments').select('id').execute();
  expect(segments).not.toContainEqual({ id: abandoned });
});

// On SQLite transactions never overlap.
test.runIf(process.env.TEST_DATABASE_URL)(
  'an edit that commits after later ones is found',
  async () => {
    const [ad] = await post(1);
    await transact(server.context(), async (write) => {
      await edit(write, ad.id, { title: 'Table thuya tardive' });
      await post(40);
      await packLog(indexOf(server.context()));
      await expectTrueResults();
    });
    await expectTrueResults();
    expect((await server.guest.get('/listings?q=tardive')).body.total).toBe(1);
  },
);

test('segments whose ads have all left are deleted', async () => {
  for (const { id } of await everyRow().execute()) await change(id, { status: 'sold' });
  await post(32);
  await server.runJobs();
  await packLog(indexOf(server.context()));
  await expectTrueResults();
  expect(await count('search_columns')).toBeLessThanOrEqual(2);
  const { rows } = await sql`select distinct segment from search_postings`.execute(
    server.context().db,
  );
  expect(rows.length).toBeLessThanOrEqual(2);
});
