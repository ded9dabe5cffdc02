import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createAccount } from '#tests/support/browser-accounts.ts';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { fileForm } from '#tests/support/marketplace.ts';

/** The values that Google's guide to product snippets lists. */
const GOOGLE_AVAILABILITY =
  /^https:\/\/schema\.org\/(BackOrder|Discontinued|InStock|InStoreOnly|LimitedAvailability|OnlineOnly|OutOfStock|PreOrder|PreSale|SoldOut)$/;

let server: ServerProcess;
let seller;

beforeAll(async () => {
  server = await ServerProcess.create();
  await server.start();
  seller = await createAccount(server, 'karim');
});
afterAll(() => server.dispose());

/** Reads a page as Google and Facebook do, and fails on what either would refuse. */
async function crawl(path: string) {
  const html = await (await fetch(server.url + path)).text();
  const tags = html.matchAll(/<meta property="og:([\w:]+)" content="(.*?)"/g);
  const og = Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
  const picture = await sharp(await (await fetch(og.image)).arrayBuffer()).metadata();
  expect(['jpeg', 'png']).toContain(picture.format);
  expect(Math.min(picture.width, picture.height)).toBeGreaterThanOrEqual(200);
  expect([og['image:width'], og['image:height']].map(Number)).toEqual([
    picture.width,
    picture.height,
  ]);

  const data = JSON.parse(/"application\/ld\+json">(.*?)<\/script>/.exec(html)?.[1] ?? '{}');
  if (data['@type'] === 'Store') expect(data.address).toBeDefined();
  if (data['@type'] === 'Product') {
    for (const value of Object.values(data)) expect(['', []]).not.toContainEqual(value);
    expect(data.offers).toMatchObject({
      price: expect.any(Number),
      priceCurrency: expect.stringMatching(/^[A-Z]{3}$/),
      availability: expect.stringMatching(GOOGLE_AVAILABILITY),
    });
  }
  return { og, data };
}

const crawlAd = async (fields) => crawl(`/listings/${(await seller.postListing(fields)).id}`);

test.each([
  ['en', 'en_US'],
  ['fr', 'fr_FR'],
  ['ar', 'ar_AR'],
])('a page in %s names the locale %s, which Facebook knows', async (language, locale) => {
  expect((await crawl(`/?lang=${language}`)).og.locale).toBe(locale);
});

test.each([
  [2400, 1800, /preview\.jpg$/],
  [300, 500, /preview\.jpg$/],
  [640, 120, /icon-512/],
])('an ad with a photo of %i by %i is shared with %s', async (width, height, address) => {
  const photo = sharp({ create: { width, height, channels: 3, background: 'teal' } }).jpeg();
  const { id } = await seller.api('POST', '/photos', fileForm(await photo.toBuffer()));
  const { og, data } = await crawlAd({ title: `Rug ${width} wide`, photos: [id] });
  expect(og.image).toMatch(address);
  expect(data.image).toHaveLength(1);
});

test('an ad is a product only if it has a price', async () => {
  expect((await crawlAd({ title: 'Old door', price: null })).data).toEqual({});
  const { data } = await crawlAd({ description: '', attributes: { condition: 'like-new' } });
  expect(data.offers.itemCondition).toBe('https://schema.org/UsedCondition');
});

test('a rent says what its price pays for', async () => {
  const { data } = await crawlAd({ title: 'Room near the port', category: 'flatshares' });
  expect(data.offers.priceSpecification).toMatchObject({ price: 900, unitCode: 'MON' });
});

test('a reserved ad is out of stock', async () => {
  const { id: listingId } = await seller.postListing({ title: 'Brass lamp' });
  const buyer = await createAccount(server, 'salma');
  const detail = { kind: 'offer', amount: 800 };
  const offer = await buyer.api('POST', '/messages', { listingId, content: '800?', detail });
  await seller.api('POST', '/messages', {
    conversationId: offer.conversationId,
    listingId,
    content: 'Yes',
    detail: { kind: 'offer_answer', offerId: offer.id, answer: 'accepted' },
  });
  expect((await crawl(`/listings/${listingId}`)).data.offers.availability).toMatch(/OutOfStock/);
});

test('a shop is a store only if it has an address', async () => {
  await seller.api('PATCH', '/users/shop', { published: true, name: 'Atlas', handle: 'atlas' });
  expect((await crawl('/shop/atlas')).data['@type']).toBe('Organization');
  await seller.api('PATCH', '/users/shop', { address: '4 rue du Port' });
  expect((await crawl('/shop/atlas')).data['@type']).toBe('Store');
});
