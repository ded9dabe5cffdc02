import { expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { isOpenAt, WEEKDAYS } from '#domain/shops/opening-hours.ts';
import { DAY_MS, HOUR_MS } from '#domain/timing.ts';
import { fileForm, JPEG } from '../support/marketplace.ts';
import { PASSWORD, serverForTests } from '../support/test-server.ts';

const server = serverForTests({ RATE_LIMITS: 'on' });
const AWAY = { awayWhen: 'always', awayText: 'Back on Monday' };

async function openShop(changes = {}) {
  const owner = await server.person();
  const handle = `atlas-${newId().toLowerCase()}`;
  const shop = { published: true, name: 'Atlas Auto', handle, ...changes };
  expect((await owner.patch('/users/shop', shop)).status).toBe(200);
  return { owner, handle, page: () => server.guest.get(`/shops/${handle}`) };
}

async function write(buyer, ad) {
  await buyer.post('/messages', { listingId: ad.id, content: 'Salam' });
  return (await buyer.get(`/messages/listing/${ad.id}`)).data;
}

const sitemap = async () => (await fetch(`${server.url}/sitemaps/shops-1.xml`)).text();

test('a storefront shows what is public, and its ads and its seller lead to it', async () => {
  const { owner, handle, page } = await openShop({ replies: ['Last price'], address: '4 rue Fès' });
  const logo = (await owner.post('/photos', fileForm(JPEG))).data;
  await owner.patch('/users/shop', { logo: logo.id });
  await owner.patch('/users/profile', { phone: '0612345678', showPhone: true });

  const { data, text } = await page();
  expect(data).toMatchObject({ name: 'Atlas Auto', address: '4 rue Fès', logo: { id: logo.id } });
  expect(text).not.toMatch(/Last price|612345678/);
  const link = { handle, name: 'Atlas Auto', logo: data.logo };
  expect((await owner.postAd()).seller.shop).toEqual(link);
  expect((await server.guest.get(`/sellers/${owner.id}`)).data.shop).toEqual(link);
  expect(await sitemap()).toContain(`/shop/${handle}<`);
  expect((await owner.get('/users/export')).text).toContain('Last price');
});

test("calls and WhatsApp taps count once a visitor, and a shop's number shares the ads' limit", async () => {
  const { owner, handle } = await openShop();
  await owner.patch('/users/profile', { phone: '0612345678', showPhone: true });
  const [ad, buyer] = [await owner.postAd(), await server.person()];
  const tap = (person, path, way) => person.post(`${path}/phone`, { way });
  expect((await tap(buyer, `/shops/${handle}`, 'call')).data.phone).toBe('+212612345678');
  await tap(buyer, `/shops/${handle}`, 'whatsApp');
  await tap(owner, `/shops/${handle}`, 'whatsApp');
  for (let taps = 2; taps < 30; taps++) await tap(buyer, `/listings/${ad.id}`, 'call');
  expect((await tap(buyer, `/shops/${handle}`, 'call')).status).toBe(429);

  const today = async (query = '') => (await owner.get(`/users/stats${query}`)).data.at(-1);
  expect(await today()).toMatchObject({ calls: 2, whatsApp: 1 });
  expect(await today(`?listing=${ad.id}`)).toMatchObject({ calls: 1, whatsApp: 0 });
});

test('a search within a shop finds and counts only its stock', async () => {
  const { owner, handle } = await openShop();
  const lamp = await owner.postAd({ title: 'Brass lamp', price: 100 });
  await owner.postAd({ title: 'Glass lamp', price: 900 });
  await (await server.person()).postAd({ title: 'Paper lamp', price: 100 });
  await server.runJobs();
  const { body } = await server.guest.get(`/listings?shop=${handle}&q=lamp&maxPrice=500`);
  expect([body.total, body.data.map(({ id }) => id)]).toEqual([1, [lamp.id]]);
  expect((await server.guest.get('/listings?shop=nobody')).status).toBe(404);
});

test.each([
  ['unpublished', (owner) => owner.patch('/users/shop', { published: false })],
  ['deleted', (owner) => owner.delete('/users/profile', { password: PASSWORD })],
  [
    'suspended',
    async ({ id }) =>
      (await server.person({ role: 'admin' })).patch(`/admin/users/${id}`, { suspended: true }),
  ],
])('a shop that is %s leaves the site and the sitemap', async (_, close) => {
  const { owner, handle, page } = await openShop({ description: '"published":true' });
  await close(owner);
  expect((await page()).status).toBe(404);
  expect(await sitemap()).not.toContain(handle);
});

test('an address belongs to one shop, whatever its case and however close the race', async () => {
  const people = [await server.person(), await server.person()];
  const answers = await Promise.all(
    people.map((person, at) => person.patch('/users/shop', { handle: ['Souk-1', 'souk-1'][at] })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
});

test.each([
  [{ published: true }, ['name', 'handle']],
  [{ handle: 'deux mots' }, ['handle']],
  [{ awayWhen: 'closed' }, ['awayText', 'hours']],
  [{ hours: [{ day: 'Monday', opens: '9h', closes: '18:00' }] }, ['hours.opens']],
  [{ timeZone: 'Mars/Olympus' }, ['timeZone']],
])('%j is refused by field', async (changes, fields) => {
  const { body } = await (await server.person()).patch('/users/shop', changes);
  expect(Object.keys(body.fields)).toEqual(fields);
});

test.each(['name', 'handle', 'description', 'address', 'awayText'])(
  'a banned word in the %s is named, and nothing is saved',
  async (field) => {
    const { owner, page } = await openShop();
    const word = `contraband${field.toLowerCase()}`;
    await (await server.person({ role: 'moderator' })).post('/admin/banned-words', { word });
    const { body } = await owner.patch('/users/shop', { [field]: `best-${word}` });
    expect(body.fields[field]).toContain('contraband');
    expect((await page()).text).not.toContain('contraband');
  },
);

test('an upheld report empties a storefront, apart from any report on its owner', async () => {
  const { owner, page } = await openShop({ description: 'Rude words', replies: ['Hello'] });
  const [reporter, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
  const report = async (subject, subjectId) =>
    (await reporter.post('/reports', { subject, subjectId, reason: 'offensive' })).data;
  const [onShop, onOwner] = [
    await report('shop', `shop:${owner.id}`),
    await report('user', owner.id),
  ];
  const open = async () => (await moderator.get('/admin/reports?status=open')).data;
  expect((await open()).find(({ id }) => id === onShop.id).excerpt).toContain('Rude words');

  await moderator.post(`/admin/reports/${onShop.id}/resolve`, { outcome: 'upheld', remove: true });
  expect((await page()).status).toBe(404);
  expect((await open()).map(({ id }) => id)).toEqual([onOwner.id]);
  const { shop } = (await owner.get('/users/profile')).data;
  expect(shop).toMatchObject({ takenDown: true, description: '', replies: ['Hello'] });
  expect((await moderator.get('/admin/audit')).text).toContain('shop_taken_down');
});

test("the Pro mark is logged, shows on ads, and lifts only the hold on a new account's pace", async () => {
  const { owner, page } = await openShop();
  const moderator = await server.person({ role: 'moderator' });
  for (let posted = 0; posted < 30; posted++) await owner.postAd();
  const held = await owner.postAd();
  expect(held.status).toBe('pending');
  await owner.patch('/users/shop', { pro: true });
  expect((await page()).data.seller.pro).toBeUndefined();

  await moderator.patch(`/admin/users/${owner.id}`, { pro: true });
  expect((await moderator.get('/admin/audit')).text).toContain('pro_granted');
  expect((await page()).data.seller.pro).toBe(true);
  expect(await owner.postAd()).toMatchObject({ status: 'approved', seller: { pro: true } });
  await moderator.post('/admin/banned-words', { word: 'ivorytusk' });
  expect((await owner.postAd({ title: 'An ivorytusk' })).status).toBe('pending');
});

test('two shops that are both away do not answer each other', async () => {
  const [seller, buyer] = [await openShop(AWAY), await openShop(AWAY)];
  const ad = await seller.owner.postAd();
  const thread = await write(buyer.owner, ad);
  expect(thread.map(({ content, automatic }) => [content, automatic])).toEqual([
    ['Salam', undefined],
    ['Back on Monday', true],
  ]);
  await seller.owner.post('/messages', { listingId: ad.id, content: 'Yes' });
  expect((await buyer.owner.get(`/messages/listing/${ad.id}`)).data).toHaveLength(3);
});

test('an away message is no reply, and leaves the question unread', async () => {
  const { owner, page } = await openShop(AWAY);
  const ad = await owner.postAd();
  for (let buyers = 0; buyers < 3; buyers++) await write(await server.person(), ad);
  expect((await page()).data.seller.replyMinutes).toBeNull();
  const inbox = (await owner.get('/messages/conversations')).data;
  expect(inbox.map(({ unreadCount }) => unreadCount)).toEqual([1, 1, 1]);
});

test('outside opening hours means not while the shop is open', async () => {
  const hours = WEEKDAYS.map((day) => ({ day, opens: '00:00', closes: '00:00' }));
  const { owner } = await openShop({ ...AWAY, awayWhen: 'closed', hours });
  const ad = await owner.postAd();
  expect(await write(await server.person(), ad)).toHaveLength(1);
  const inThreeDays = hours[(server.context().now().getUTCDay() + 2) % 7];
  await owner.patch('/users/shop', { hours: [inThreeDays] });
  expect(await write(await server.person(), ad)).toHaveLength(2);
});

test.each([
  ['2024-01-01T07:59:00Z', false],
  ['2024-01-01T08:00:00Z', true],
  ['2024-01-01T11:30:00Z', false],
  ['2024-01-07T19:00:00Z', true],
  ['2024-01-07T23:30:00Z', true],
  ['2024-01-08T01:00:00Z', false],
])("hours are read on the shop's clock, past midnight too: at %s, %s", (time, isOpen) => {
  const hours = [
    { day: 'Monday', opens: '09:00', closes: '12:30' },
    { day: 'Sunday', opens: '20:00', closes: '02:00' },
  ];
  expect(isOpenAt(hours, 'Europe/Paris', new Date(time))).toBe(isOpen);
});

test('a buyer gets one away message a day, whichever ads they ask about', async () => {
  const { owner } = await openShop(AWAY);
  const ads = [await owner.postAd(), await owner.postAd()];
  const { id } = await server.person();
  async function awayMessagesAfterWriting() {
    const buyer = await server.signIn(id);
    const threads = await Promise.all(ads.map((ad) => write(buyer, ad)));
    return threads.flat().filter(({ automatic }) => automatic).length;
  }
  expect(await awayMessagesAfterWriting()).toBe(1);
  server.skip(DAY_MS - HOUR_MS);
  expect(await awayMessagesAfterWriting()).toBe(1);
  server.skip(2 * HOUR_MS);
  expect(await awayMessagesAfterWriting()).toBe(2);
});
