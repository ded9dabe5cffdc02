import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';
import { openApp } from '#server/app.ts';
import { MOST_MISSES_KEPT, pruneCountsJob } from '#server/modules/figures/stored-counts.ts';
import { startServer } from '#server/platform/start-server.ts';
import { repeatedSearches } from '#workers/repeated-searches.ts';
import { apiClient } from '../support/api-client.ts';
import { grant, promote, setPrices } from '../support/credit.ts';
import { publishAds } from '../support/publish-ads.ts';
import { startTestServer } from '../support/test-server.ts';

let server: Awaited<ReturnType<typeof startTestServer>>;
let adminId: string;
beforeEach(async () => {
  server = await startTestServer();
  adminId = (await server.person({ role: 'admin' })).id;
});
afterEach(() => server.stop());

const asAdmin = async (path) => (await (await server.signIn(adminId)).get(`/admin/${path}`)).data;
const search = (query, browser = 'A', api = server.guest) =>
  api.get(`/listings?${query}`, { 'user-agent': browser });
const rows = (table) => server.context().db.selectFrom(table).selectAll().execute();
const column = (list, measure) => Object.fromEntries(list.map((row) => [row.id, row[measure]]));

test('a search counts once, in memory, and its filters, pages and suggestions do not', async () => {
  const seller = await server.person();
  for (const title of ['Brass lamp', 'Glass lamp']) await seller.postAd({ title });
  await server.runJobs();
  const { nextCursor } = (await search('q=lamp&limit=1&category=home&city=Rabat')).body;
  await search('q=Lamp&sort=price_asc');
  await search(`q=lamp&limit=1&cursor=${nextCursor}`, 'B');
  await search('q=lamp&counted=false', 'C');
  await search('q=lamp', 'Mozilla/5.0 (compatible; Googlebot/2.1)');
  await search('category=home');
  await server.guest.get('/search/suggestions?q=lam');
  await search('q=lamp&city=fes', 'D');
  expect(await rows('daily_counts')).toEqual([]);

  const { total, cities, categories } = await asAdmin('figures');
  expect(total).toMatchObject({ searches: 2, emptySearches: 1 });
  expect(total).not.toHaveProperty('revenue');
  expect(column(cities, 'searches')).toEqual({ rabat: 1, fes: 1 });
  expect(column(categories, 'searches')).toEqual({ home: 1 });
});

test('the app marks a refinement, which another node could not know for one', () => {
  const searches = repeatedSearches();
  searches.answered('/listings?q=lamp');
  searches.answered('/listings?seller=1');
  expect(searches.marked('/listings?city=fes&q=lamp')).toContain('counted=false');
  expect(searches.marked('/listings?q=lamps')).toBe('/listings?q=lamps');
});

test('the counts of several nodes add up, and are stored at shutdown', async () => {
  const { settings, now } = server.context();
  const other = await startServer(await openApp({ ...settings, PORT: 0 }, now));
  const nodes = [server.guest, apiClient(() => `http://127.0.0.1:${other.port}`)];
  const scopes = [
    { category: '', city: '' },
    { category: '', city: 'fes' },
    { category: 'made-up', city: '' },
  ];
  for (const [at, node] of [...nodes, ...nodes].entries()) {
    await node.post('/visits', { scopes });
    await search('q=zzyzx', `browser ${at}`, node);
  }
  await Promise.all([other.stop(), server.restart()]);
  expect((await asAdmin('figures')).total).toMatchObject({ visitors: 4, searches: 4 });
  expect((await asAdmin('figures?city=fes')).total).toMatchObject({ visitors: 4, searches: 0 });
  expect(await rows('daily_counts')).toHaveLength(2);
  expect(await asAdmin('missed-searches')).toMatchObject([{ words: 'zzyzx', count: 4 }]);
});

test('counts that could not be stored are stored later', async () => {
  const run = (statement) => server.context().store.transaction((db) => statement.execute(db));
  await search('q=lamp');
  await run(sql`alter table daily_counts rename to elsewhere`);
  server.context().log.level = 'silent';
  expect(await asAdmin('missed-searches')).toBeUndefined();
  await run(sql`alter table elsewhere rename to daily_counts`);
  await search('q=table');
  expect((await asAdmin('figures')).total.searches).toBe(2);
});

test('words are stored only when three have missed them, and a synonym takes them off the list', async () => {
  await (await server.person()).postAd({ title: 'Brass lamp' });
  await server.runJobs();
  const personal = ['06 12 34 56 78', '٠٦١٢٣٤٥٦٧٨', 'amal@example.test'];
  for (const browser of ['A', 'B', 'C']) {
    for (const q of ['Zzyzx', ...personal]) await search(new URLSearchParams({ q }), browser);
    await search('q=lamp&city=fes', browser);
    await search('q=lamp+fes', browser);
    await search('q=qwxkj+vbnmz');
    server.skip(11 * MINUTE_MS);
  }
  expect(await asAdmin('missed-searches')).toMatchObject([{ words: 'zzyzx', count: 3 }]);
  const stored = await rows('missed_searches');
  expect(stored.map(({ words }) => words).sort()).toEqual([null, 'zzyzx']);

  await (await server.signIn(adminId)).post('/admin/synonyms', { words: ['zzyzx', 'lamp'] });
  expect(await asAdmin('missed-searches')).toEqual([]);
});

test('leads, first replies and sales are counted by day, category and city', async () => {
  const [{ id: sellerId }, { id: buyerId }] = [await server.person(), await server.person()];
  const seller = () => server.signIn(sellerId);
  const ask = async ({ id }) =>
    (await server.signIn(buyerId)).post('/messages', { listingId: id, content: 'Salam' });
  await (await seller()).patch('/users/shop', { awayWhen: 'always', awayText: 'Away' });
  const car = await (await seller()).postAd({ category: 'cars', city: 'fes' });
  const [late, called] = [await (await seller()).postAd(), await (await seller()).postAd()];
  await (await seller()).patch('/users/profile', { phone: '0612345678', showPhone: true });
  await (await server.signIn(buyerId)).post(`/listings/${called.id}/phone`, { way: 'call' });
  await ask(car);
  server.skip(40 * MINUTE_MS);
  await (await seller()).post('/messages', { listingId: car.id, content: 'Yes' });
  server.skip(8 * DAY_MS);
  await ask(late);
  await (await seller()).post(`/listings/${late.id}/status`, { status: 'sold', buyerId });

  const { total, days, categories, cities } = await asAdmin('figures');
  expect(total).toMatchObject({
    ads: 3,
    adsWithLead: 2,
    conversations: 2,
    answered: 1,
    replyMinutes: 40,
    sales: 1,
  });
  expect(column(days, 'ads')[car.createdAt.slice(0, 10)]).toBe(3);
  expect(column(categories, 'replyMinutes')).toEqual({ vehicles: 40, home: null });
  expect(column(cities, 'sales')).toEqual({ fes: 0, rabat: 1 });
  const inFes = await asAdmin('figures?city=fes');
  expect(column(inFes.categories, 'ads')).toEqual({ vehicles: 1 });
  expect((await asAdmin('figures?days=7')).total).toMatchObject({ ads: 0, sales: 1 });
});

test('revenue is what was spent on promotion, once there are prices', async () => {
  const [admin, seller] = [await server.signIn(adminId), await server.person()];
  await setPrices(admin, { bump: 10, featured: 49.5 });
  await grant(admin, seller, 200);
  await promote(seller, await seller.postAd({ category: 'cars', city: 'fes' }), 'featured');
  const { total, categories, cities } = await asAdmin('figures');
  expect(total.revenue).toBe(49.5);
  expect(column(categories, 'revenue')).toEqual({ vehicles: 49.5 });
  expect(column(cities, 'revenue')).toEqual({ fes: 49.5 });
  expect((await asAdmin('figures?city=rabat')).total.revenue).toBe(0);
});

test('a missed search is not offered itself less a word as a synonym', async () => {
  await (await server.person()).postAd({ title: 'Brass lamp' });
  await server.runJobs();
  for (const browser of ['A', 'B', 'C']) await search('q=zzyzx+lamp', browser);
  expect((await search('q=zzyzx+lamp')).body.help.spelling).toBe('lamp');
  expect(await asAdmin('missed-searches')).toMatchObject([{ suggestion: null }]);
});

test('ads of one moment are each counted once, across reads', async () => {
  await publishAds(
    server,
    Array.from({ length: 520 }, (_, at) => ({ title: `Lamp ${at}` })),
  );
  await expect
    .poll(async () => (await asAdmin('figures'))?.total.ads, { timeout: 30_000 })
    .toBe(520);
});

test('the tables are bounded in time and in size', async () => {
  const context = server.context();
  await search('q=zzyzx');
  await asAdmin('figures');
  const last_day = context.now().toISOString().slice(0, 10);
  const frequent = Array.from({ length: MOST_MISSES_KEPT }, (_, at) => ({
    digest: `${at}`,
    count: 2,
    last_day,
  }));
  await context.store.transaction((db) =>
    db.insertInto('missed_searches').values(frequent).execute(),
  );
  await pruneCountsJob.run(context, null);
  expect((await rows('missed_searches')).filter(({ count }) => count !== 2)).toEqual([]);
  expect(await rows('daily_counts')).toHaveLength(1);

  server.skip(92 * DAY_MS);
  await pruneCountsJob.run(context, null);
  expect([await rows('missed_searches'), await rows('daily_counts')]).toEqual([[], []]);
});
