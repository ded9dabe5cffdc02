import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const ads = (count, title, more = {}) =>
  Array.from({ length: count }, (_, at) => ({ title: `${title} ${at}`, ...more }));

describe("the home page's ads", () => {
  const server = serverForTests();

  test('have photos first, and a shop takes its turn like any seller', async () => {
    const photographer = await server.person();
    const picture = sharp({ create: { width: 400, height: 300, channels: 3, background: 'teal' } });
    const form = new FormData();
    form.set('file', new Blob([await picture.jpeg().toBuffer()]), 'photo.jpg');
    const photos = [(await photographer.post('/photos', form)).data.id];
    await photographer.postAd({ title: 'Photo', city: 'rabat', photos });
    await publishAds(server, ads(3, 'Early'));
    await publishAds(server, ads(1, 'Far', { city: 'fes' }));
    await publishAds(server, ads(150, 'Shop'));

    const shown = async (query) =>
      (await server.guest.get(`/listings?showcase=true&${query}`)).data
        .map((ad) => ad.title)
        .join();
    expect(await shown('limit=6')).toBe('Photo,Shop 149,Shop 148,Far 0,Early 2,Early 1');
    expect(await shown('limit=8&city=rabat')).toBe(
      'Photo,Shop 149,Shop 148,Early 2,Early 1,Shop 147,Shop 146,Early 0',
    );
  });
});

describe('the filters of a query', () => {
  const server = serverForTests();

  test('are those of the category that it is plainly about', async () => {
    await publishAds(server, [
      ...ads(4, 'Dacia Logan diesel rouge', { category: 'cars' }),
      ...ads(1, 'Phare de Logan', { category: 'vehicle-parts' }),
      ...ads(4, 'Canapé rouge', { category: 'furniture' }),
    ]);
    const facetsOf = async (query) => (await server.guest.get(`/listings?${query}`)).body.facets;
    const cars = { mainCategory: 'cars', attributes: { fuel: [{ value: 'diesel', count: 4 }] } };
    expect(await facetsOf('q=logan')).toMatchObject(cars);
    expect(await facetsOf('q=logan&category=vehicles')).toMatchObject(cars);
    for (const query of ['q=rouge', 'q=logan&category=cars', 'category=vehicles']) {
      expect((await facetsOf(query)).mainCategory).toBeUndefined();
    }
  });
});
