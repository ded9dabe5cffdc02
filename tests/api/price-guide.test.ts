import { describe, expect, test } from 'vitest';
import { DAY_MS } from '#domain/timing.ts';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
/** Up to 4% either way. */
const wobble = (at) => 1 + (((at * 7) % 9) - 4) / 100;
const expectNear = (guide, price) =>
  expect(Math.abs(guide.estimate / price - 1)).toBeLessThan(0.06);

const flat = (district, surface, price, more = {}) => ({
  ...{ title: 'Appartement', category: 'apartments', city: 'casablanca', district, price },
  attributes: { deal: 'sale', surface, ...more },
});
const flatsIn = (district, perMetre) =>
  times(30, (at) => flat(district, 50 + 4 * at, Math.round((50 + 4 * at) * perMetre * wobble(at))));
const guideOn = (server) => async (ad) =>
  (await server.guest.get(`/listings/${ad.id}/price-guide`)).data;

describe('flats', () => {
  const server = serverForTests();
  const guideOf = guideOn(server);
  let ad;

  test('are priced by their district and their area', async () => {
    await publishAds(server, [...flatsIn('Maarif', 15_000), ...flatsIn('Oulfa', 7000)]);
    const [large, small] = await publishAds(server, [
      flat('Maarif', 140, 5),
      flat('Oulfa', 60, null),
    ]);
    ad = large;
    const guide = await guideOf(large);
    expectNear(guide, 140 * 15_000);
    expect(guide.low).toBeLessThan(guide.estimate);
    expect(guide.high).toBeGreaterThan(guide.estimate);
    expect(guide.closest.map(({ attributes }) => attributes.surface).sort()).toEqual([
      138, 142, 146,
    ]);
    expectNear(await guideOf(small), 60 * 7000);
  });

  test('have no guide when they are far larger than any other', async () => {
    const [palace] = await publishAds(server, [flat('Maarif', 2000, null)]);
    expect(await guideOf(palace)).toBeNull();
  });

  test("an ad's own price changes nothing, and the sell form is told the same", async () => {
    const seller = await server.person();
    const own = await seller.postAd(flat('Maarif', 101, 1_500_000));
    const guide = await guideOf(own);
    expect((await seller.patch(`/listings/${own.id}`, { price: 1_900_000 })).status).toBe(200);
    expect(await guideOf(own)).toEqual(guide);

    const draft = 'title=Appartement&category=apartments&city=Casablanca&district=Maarif';
    const ask = async (more) => (await seller.get(`/search/price-guide?${draft}&${more}`)).data;
    expect(await ask('attr.surface=101&attr.floor=x')).toEqual(guide);
    const edited = await ask(`attr.surface=100&listing=${own.id}`);
    expect(edited.closest.map(({ id }) => id)).not.toContain(own.id);
    expect((await server.guest.get('/search/price-guide?category=nothing')).data).toBeNull();
  });

  test('token prices, rents, repeats and a flood leave the estimate where it was', async () => {
    for (const price of [1, 1, 140, 9000, 111_111, 210_000_000]) {
      await publishAds(server, [flat('Maarif', 140, price)]);
    }
    await publishAds(
      server,
      times(30, (at) => flat('Maarif', 140, 12_000 + at, { deal: 'rent' })),
    );
    await publishAds(
      server,
      times(30, () => flat('Maarif', 140, 3_000_000)),
    );
    await publishAds(
      server,
      times(260, (at) => flat('Maarif', 135 + (at % 10), 3_500_000 + 1000 * at)),
    );
    const guide = await guideOf(ad);
    expectNear(guide, 140 * 15_000);
    expect(guide.low).toBeGreaterThan(1_800_000);
  });

  test("a night's rent is not compared with a month's", async () => {
    const rent = (price, more) => flat('Racine', 80, price, { deal: 'rent', ...more });
    await publishAds(
      server,
      times(6, (at) => rent(9000 + at)),
    );
    await publishAds(
      server,
      times(6, (at) => rent(600 + at, { rentPeriod: 'night' })),
    );
    const [monthly, nightly] = await publishAds(server, [
      rent(null),
      { ...rent(null), title: 'Appartement par jour' },
    ]);
    expectNear(await guideOf(monthly), 9000);
    expectNear(await guideOf(nightly), 600);
  });
});

describe('cars and goods', () => {
  const server = serverForTests();
  const guideOf = guideOn(server);
  const car = (name, year, price) => ({ title: `${name} ${year}`, category: 'cars', price });

  test('a car is compared with its model and age, read from the titles', async () => {
    const aged = (name, newPrice) =>
      times(14, (age) => car(name, 2022 - age, Math.round(newPrice * 0.92 ** age * wobble(age))));
    await publishAds(server, [...aged('Dacia Logan', 130_000), ...aged('Dacia Duster', 220_000)]);
    const [logan, unknown] = await publishAds(server, [
      car('داسيا لوغان', 2012, null),
      car('Renault Clio', 2012, 60_000),
    ]);
    expectNear(await guideOf(logan), 130_000 * 0.92 ** 10);
    expect(await guideOf(unknown)).toBeNull();
    const similar = (await server.guest.get(`/listings/${logan.id}/similar`)).data;
    expect(similar.filter(({ title }) => !/Logan 20(09|1[0-6])/.test(title))).toEqual([]);
    expect(
      similar
        .slice(0, 3)
        .map(({ title }) => title)
        .sort(),
    ).toEqual([2011, 2012, 2013].map((year) => `Dacia Logan ${year}`));
  });

  test('a large shop is outvoted by the other sellers', async () => {
    const fridge = (price) => ({ title: 'Frigo', category: 'appliances', price });
    const others = times(40, (at) => ({ ...fridge(900 + at), title: 'Machine à laver' }));
    await publishAds(server, [...others, ...times(30, (at) => fridge(4000 + at))]);
    for (let at = 0; at < 6; at++) await publishAds(server, [fridge(2000 + at)]);
    const [ad] = await publishAds(server, [fridge(null)]);
    expectNear(await guideOf(ad), 2000);
  });

  test('too few ads, one ad repeated, or prices that disagree give no guide', async () => {
    const thing = (title, price) => ({ title, category: 'furniture', price });
    await publishAds(server, [
      ...times(4, (at) => thing('Armoire', 900 + at)),
      ...times(20, () => thing('Canapé', 2000)),
      ...times(12, (at) => thing('Table', Math.round(100 * 1.5 ** at))),
    ]);
    const ads = await publishAds(
      server,
      ['Armoire', 'Canapé', 'Table'].map((title) => thing(title, null)),
    );
    for (const ad of ads) expect(await guideOf(ad)).toBeNull();
  });

  test('sold ads count for 90 days', async () => {
    const phone = { title: 'iPhone 13', category: 'phones' };
    const [ad] = await publishAds(server, [{ ...phone, price: null }]);
    for (let at = 0; at < 5; at++) {
      const seller = await server.person();
      const sold = await seller.postAd({ ...phone, price: 4000 + at });
      await seller.post(`/listings/${sold.id}/status`, { status: 'sold' });
      expect((await guideOf(ad)) === null).toBe(at < 4);
    }
    const guide = await guideOf(ad);
    expect(guide).toMatchObject({ estimate: 4000, count: 5, sold: 5 });
    expect(guide.closest.map(({ status }) => status)).toEqual(['sold', 'sold', 'sold']);
    server.skip(91 * DAY_MS);
    const draft = await server.guest.get('/search/price-guide?title=iPhone+13&category=phones');
    expect(draft.body).toEqual({ data: null });
  });
});

describe("an operator's own category", () => {
  const server = serverForTests();

  test('is priced by its own attributes', async () => {
    const admin = await server.person({ role: 'admin' });
    const names = (en) => ({ en });
    const { data } = await admin.post('/admin/categories', {
      names: names('Saffron'),
      attributes: [
        { id: 'weight', names: names('Weight'), kind: 'number', min: 1, max: 1000, decimals: 0 },
        { id: 'organic', names: names('Organic'), kind: 'boolean' },
      ],
    });
    const lot = (weight, organic, price) => ({
      title: 'Récolte',
      category: data.id,
      price,
      attributes: { weight, organic },
    });
    await publishAds(
      server,
      times(40, (at) =>
        lot(
          10 + 5 * at,
          at % 2 ? 'yes' : 'no',
          Math.round((10 + 5 * at) * (at % 2 ? 50 : 30) * wobble(at)),
        ),
      ),
    );
    const [organic, plain] = await publishAds(server, [lot(100, 'yes', null), lot(52, 'no', null)]);
    expectNear(await guideOn(server)(organic), 5000);
    expectNear(await guideOn(server)(plain), 52 * 30);
  });
});
