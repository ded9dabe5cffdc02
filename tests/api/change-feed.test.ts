import { expect, test } from 'vitest';
import { DAY_MS } from '#domain/timing.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

const cursorOf = async (person) => (await person.get('/sync')).data.cursor;
const since = async (person, cursor, limit = 100) =>
  (await person.get(`/sync?since=${cursor}&limit=${limit}`)).data;
const messagesIn = (changes) =>
  changes.filter(({ entity }) => entity === 'message').map(({ value }) => value.content);

test('without a cursor, sync gives only the current one', async () => {
  const seller = await server.person();
  await seller.postAd();
  const { data } = await seller.get('/sync');
  expect(data).toEqual({ changes: [], cursor: expect.any(String), more: false });
  expect(await since(seller, data.cursor)).toEqual(data);
});

test('a feed holds only what concerns its user, as it is now', async () => {
  const [seller, buyer, stranger] = await Promise.all([1, 2, 3].map(() => server.person()));
  const start = await cursorOf(seller);
  const ad = await seller.postAd({ price: 100 });
  await buyer.post('/messages', { listingId: ad.id, content: 'Salam' });
  await seller.patch(`/listings/${ad.id}`, { price: 90 });
  const { changes } = await since(seller, start);
  expect(changes.filter(({ entity }) => entity === 'listing')).toMatchObject([
    { value: { price: 90 } },
  ]);
  expect(messagesIn(changes)).toEqual(['Salam']);
  expect((await since(stranger, start)).changes).toEqual([]);
});

test('a reader that follows the feed while many write at once skips nothing', async () => {
  const seller = await server.person();
  const writers = await Promise.all(
    Array.from({ length: 8 }, async () => ({
      buyer: await server.person(),
      ad: await seller.postAd(),
    })),
  );
  let cursor = await cursorOf(seller);
  const sent = [];
  let writing = true;
  const done = Promise.all(
    writers.map(async ({ buyer, ad }) => {
      for (let count = 0; count < 15; count++) {
        const content = `${buyer.id} ${count}`;
        sent.push((await buyer.post('/messages', { listingId: ad.id, content })).data.content);
      }
    }),
  ).finally(() => {
    writing = false;
  });
  const read = [];
  for (let more = true; more; ) {
    const wasWriting = writing;
    const page = await since(seller, cursor, 7);
    expect(page.reset).toBeUndefined();
    read.push(...messagesIn(page.changes));
    cursor = page.cursor;
    more = page.more || wasWriting;
  }
  await done;
  expect(read.sort()).toEqual(sent.sort());
  expect(read).toHaveLength(120);
});

test('socket events carry feed positions with no gap', async () => {
  const [seller, buyer] = [await server.person(), await server.person()];
  const sockets = [await seller.connect(), await seller.connect('/notifications')];
  const ad = await seller.postAd();
  await buyer.post('/messages', { listingId: ad.id, content: 'Salam' });
  const head = Number((await cursorOf(seller)).split('.')[1]);
  const positions = () =>
    sockets.flatMap(({ events }) => events.flatMap(({ place }) => place?.position ?? []));
  await expect
    .poll(() => positions().sort((a, b) => a - b))
    .toEqual(Array.from({ length: head }, (_, i) => i + 1));
});

test('a repeated write gets its first result, and does not undo a later one', async () => {
  const seller = await server.person();
  const ad = await seller.postAd();
  const edit = (price, id) =>
    seller.patch(`/listings/${ad.id}`, { price }, { 'idempotency-key': id });
  const first = await edit(10, 'one');
  await edit(20, 'two');
  expect((await edit(10, 'one')).data).toEqual(first.data);
  expect((await seller.get(`/listings/${ad.id}`)).data.price).toBe(20);
  const reused = await seller.delete(`/listings/${ad.id}`, undefined, { 'idempotency-key': 'one' });
  expect(reused.status).toBe(409);
});

test('a cursor from the future, another store or pruned history asks for a reload', async () => {
  let seller = await server.person();
  const start = await cursorOf(seller);
  await seller.postAd();
  expect((await since(seller, start.replace(/\d+$/, '999'))).reset).toBe(true);
  expect((await since(seller, 'another.0')).reset).toBe(true);
  expect((await seller.get('/sync?since=nonsense')).status).toBe(400);
  server.skip(91 * DAY_MS);
  await server.runJobs();
  seller = await server.signIn(seller.id);
  expect((await since(seller, start)).reset).toBe(true);
});
