import { beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#domain/timing.ts';
import { exportSite, importSite } from '#server/modules/market/site-file/site-file.ts';
import { revenueSince } from '#server/modules/shops/credit/revenue.ts';
import { balanceOf, grant, promote, setPrices } from '#tests/support/credit.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
let admin: Awaited<ReturnType<typeof server.person>>;
let seller: typeof admin;
beforeEach(async () => {
  [admin, seller] = [await server.person({ role: 'admin' }), await server.person()];
  await setPrices(admin, { bump: 10, featured: 50 });
  await grant(admin, seller, 500);
});

const search = async (query) => (await server.guest.get(`/listings?${query}`)).body;
const ids = (ads) => ads.map(({ id }) => id);
const featuredIn = async (query) => ids((await search(query)).featured);
const offerOf = async ({ id }) => (await seller.get(`/listings/${id}/promotions`)).data;
const setStatus = (person, { id }, status) => person.post(`/listings/${id}/status`, { status });

async function postAds(title, count, fields = {}) {
  const ads = [];
  for (let at = 0; at < count; at++) {
    ads.push(await seller.postAd({ title: `${title} ${'abcdefgh'[at]}${at}`, ...fields }));
  }
  return ads;
}

async function pass(ms) {
  server.skip(ms);
  [admin, seller] = [await server.signIn(admin.id), await server.signIn(seller.id)];
  await server.runJobs();
}

describe('prices', () => {
  test('without any, the call is refused and the pages say nothing of credit', async () => {
    const pages = async () => {
      const read = ['about', 'terms', 'help', 'privacy'].map((id) =>
        server.guest.get(`/pages/${id}`),
      );
      return (await Promise.all(read)).map(({ data }) => /promotion/i.test(data.html));
    };
    expect(await pages()).toEqual([true, true, true, true]);
    await setPrices(admin, { categories: { home: {} } });
    expect(await pages()).toEqual([false, false, false, false]);
    expect((await server.guest.get('/site')).data.hasPromotion).toBe(false);
    expect((await promote(seller, await seller.postAd(), 'bump')).body.code).toBe(
      'promotion_unavailable',
    );
    expect((await exportSite(server.context())).promotionPrices).toEqual({
      bump: null,
      featured: null,
    });
  });

  test("a category has its own, else its parent's, else the default, and a site file carries them", async () => {
    const { id, parentId } = (await server.guest.get('/market')).data.categories.find(
      (it) => it.parentId,
    );
    const categories = { [id]: { bump: 3, featured: null }, [parentId]: { bump: 4, featured: 90 } };
    const promotionPrices = { bump: 7.5, featured: null, categories };
    const load = (file) => importSite(server.context(), file, 'site.json');
    await load({ promotionPrices });
    await load({ bankDetails: 'Demo Bank' });
    expect(await exportSite(server.context())).toMatchObject({
      promotionPrices,
      bankDetails: 'Demo Bank',
    });
    const pricesIn = async (category) => (await offerOf(await seller.postAd({ category }))).prices;
    expect(await pricesIn(id)).toEqual({ bump: 3, featured: 90 });
    expect(await pricesIn('other')).toEqual({ bump: 7.5, featured: null });
    await expect(
      load({ promotionPrices: { categories: { boats2: { bump: 1 } } } }),
    ).rejects.toThrow('promotionPrices.categories.boats2');
  });

  test('a stale screen is charged neither another price nor a second time', async () => {
    const ad = await seller.postAd();
    const shown = { price: 10, bought: 0 };
    await setPrices(admin, { bump: 12 });
    expect((await promote(seller, ad, 'bump', shown)).body.code).toBe('price_changed');
    await setPrices(admin, { bump: 10 });
    const taps = await Promise.all([1, 2].map(() => promote(seller, ad, 'bump', shown)));
    expect(taps.map(({ body }) => body.code).sort()).toEqual(['promoted_meanwhile', undefined]);
    expect(await balanceOf(seller)).toBe(490);
  });
});

test('the key of a bump does not pass for a featured week', async () => {
  const ad = await seller.postAd();
  const buy = (kind) => promote(seller, ad, kind, {}, { 'idempotency-key': 'one-key' });
  expect([(await buy('bump')).status, (await buy('bump')).status]).toEqual([201, 201]);
  expect((await buy('featured')).body.code).toBe('client_id_reused');
  expect(await balanceOf(seller)).toBe(490);
});

test('an ad that is held, offline or about to expire cannot be promoted', async () => {
  await admin.post('/admin/banned-words', { word: 'contrefaçon' });
  const held = await seller.postAd({ title: 'Sac contrefaçon' });
  const [paused, old] = await postAds('Miroir', 2);
  await setStatus(seller, paused, 'deactivated');
  await pass(54 * DAY_MS);
  const codes = [];
  for (const ad of [held, paused, old])
    codes.push((await promote(seller, ad, 'featured')).body.code);
  expect(codes).toEqual(['promotion_held', 'promotion_offline', 'promotion_renew_first']);
  expect(await balanceOf(seller)).toBe(500);
});

describe('a bump', () => {
  test('lifts the ad for good, but changes none of its dates and alerts nobody', async () => {
    const [ad, newer] = await postAds('Aquarium', 2);
    await pass(MINUTE_MS);
    const [late, follower] = [await server.person(), await server.person()];
    await late.post('/saved-searches', { query: 'q=aquarium' });
    await follower.put(`/follows/${seller.id}`);
    await promote(seller, ad, 'bump');
    await pass(MINUTE_MS);
    const { data } = await search('q=aquarium&sort=newest');
    expect(data).toEqual([{ ...ad, bumpedAt: expect.any(String) }, newer]);
    for (const person of [late, follower])
      expect((await person.get('/notifications')).data).toEqual([]);

    await setStatus(seller, ad, 'deactivated');
    await setStatus(seller, ad, 'approved');
    const newest = await seller.postAd({ title: 'Aquarium rond' });
    expect(ids((await search('q=aquarium&sort=newest')).data)).toEqual(ids([newest, ad, newer]));
  });

  test.each(['newest', 'relevance', 'price_asc'])('repeats no ad in pages by %s', async (sort) => {
    await postAds('Tabouret', 6);
    const query = `q=tabouret&seller=${seller.id}&sort=${sort}&limit=2`;
    const seen = [];
    for (let cursor = ''; cursor !== null; ) {
      const page = await search(`${query}&cursor=${cursor}`);
      seen.push(...ids(page.data));
      expect((await promote(seller, page.data[1], 'bump')).status).toBe(201);
      cursor = page.nextCursor;
    }
    expect([seen.length, new Set(seen).size]).toEqual([6, 6]);
  });
});

describe('a featured ad', () => {
  test('shows only above the first page of what it matches, and changes nothing else', async () => {
    const [ad] = await postAds('Frigo', 3, { price: 900, city: 'fes' });
    const before = await search('q=frigo&limit=2');
    await promote(seller, ad, 'featured');
    const { featured, ...after } = await search('q=frigo&limit=2');
    expect({ ...after, featured: [] }).toEqual(before);
    expect(ids(featured)).toEqual([ad.id]);
    expect(await featuredIn('q=ثلاجة&city=fes')).toEqual([ad.id]);
    const misses = ['q=four', 'q=frigo&city=rabat', 'q=frigo&maxPrice=800', 'category=vehicles'];
    for (const query of [...misses, `seller=${seller.id}`, `q=frigo&cursor=${before.nextCursor}`]) {
      expect(await featuredIn(query), query).toEqual([]);
    }
    expect((await promote(seller, ad, 'featured')).body.code).toBe('already_featured');
  });

  test('has each place as often as its rivals, whatever is searched in between', async () => {
    const ads = [...(await postAds('Piano', 2)), ...(await postAds('Piano', 2, { city: 'fes' }))];
    for (const ad of ads) await promote(seller, ad, 'featured');
    const shown = [];
    for (const _ of ads) {
      shown.push(await featuredIn('q=piano'));
      await search('q=piano&city=fes');
    }
    expect(shown.flat()).toHaveLength(8);
    for (const place of [0, 1])
      expect(shown.map((pair) => pair[place]).sort()).toEqual(ids(ads).sort());
  });

  test('ends after a week, and the seller learns what it brought', async () => {
    const [ad] = await postAds('Violon', 1);
    const visit = async () => {
      const buyer = await server.person();
      await buyer.post(`/listings/${ad.id}/view`);
      await buyer.post('/messages', { listingId: ad.id, content: 'Salam' });
    };
    await visit();
    await pass(MINUTE_MS);
    await promote(seller, ad, 'featured');
    await pass(7 * DAY_MS - HOUR_MS);
    await visit();
    expect(await featuredIn('q=violon')).toEqual([ad.id]);
    server.skip(HOUR_MS);
    expect(await featuredIn('q=violon')).toEqual([]);
    await pass(0);
    await visit();
    expect((await offerOf(ad)).promotions).toMatchObject([
      { state: 'ended', price: 50, results: { views: 1, favourites: 0, conversations: 1 } },
    ]);
    expect((await seller.get('/notifications')).text).toContain('Views: 1. Conversations: 1.');
    expect((await promote(seller, ad, 'featured')).status).toBe(201);
  });

  test.each([
    ['Trompette', (ad, isOff) => setStatus(admin, ad, isOff ? 'deactivated' : 'approved')],
    ['Saxophone', (_, suspended) => admin.patch(`/admin/users/${seller.id}`, { suspended })],
  ])('gets back the days for which staff kept it offline: %s', async (title, keepOffline) => {
    const [ad] = await postAds(title, 1);
    await promote(seller, ad, 'featured');
    await pass(2 * DAY_MS);
    await keepOffline(ad, true);
    server.skip(10 * DAY_MS);
    await server.runJobs();
    admin = await server.signIn(admin.id);
    expect(await featuredIn(`q=${title}`)).toEqual([]);
    await keepOffline(ad, false);
    await pass(5 * DAY_MS - HOUR_MS);
    expect(await featuredIn(`q=${title}`)).toEqual([ad.id]);
    await pass(HOUR_MS);
    expect(await featuredIn(`q=${title}`)).toEqual([]);
    expect((await offerOf(ad)).promotions).toMatchObject([{ state: 'ended' }]);
  });

  test('loses the days for which its seller paused it', async () => {
    const [ad] = await postAds('Accordéon', 1);
    await promote(seller, ad, 'featured');
    await setStatus(seller, ad, 'deactivated');
    expect(await featuredIn('q=accordeon')).toEqual([]);
    await pass(6 * DAY_MS);
    await setStatus(seller, ad, 'approved');
    expect(await featuredIn('q=accordeon')).toEqual([ad.id]);
    await pass(DAY_MS);
    expect(await featuredIn('q=accordeon')).toEqual([]);
  });

  test('ends when it is refunded, and leaves the revenue', async () => {
    const [ad] = await postAds('Harmonica', 1, { city: 'tata' });
    const revenue = async () =>
      (await revenueSince(server.context().db, '2000')).filter(({ city }) => city === 'tata');
    await promote(seller, ad, 'bump');
    const { id } = (await promote(seller, ad, 'featured')).data;
    expect(await revenue()).toMatchObject([{ category: 'home', amount: 60 }]);
    await admin.post(`/admin/credit/ledger/${id}/refund`, { reason: 'Bought by mistake' });
    expect(await featuredIn('q=harmonica')).toEqual([]);
    expect(await revenue()).toMatchObject([{ amount: 10 }]);
    expect((await seller.get('/wallet/history')).data.slice(0, 2)).toMatchObject([
      { kind: 'refund', amount: 50, balance: 490, reason: 'Bought by mistake', reference: id },
      { id, refunded: true, listing: { title: ad.title } },
    ]);
  });
});
