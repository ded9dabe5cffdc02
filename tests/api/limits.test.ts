import { beforeAll, expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { AD, fileForm, JPEG, marketplace } from '#tests/support/marketplace.ts';
import { serverForTests } from '#tests/support/test-server.ts';

// The numbers are written out, since outside programs rely on them.
const KB = 1024;
const server = serverForTests();
let things: Awaited<ReturnType<typeof marketplace>>;
beforeAll(async () => {
  things = await marketplace(server);
});

const letters = (count) => 'ب'.repeat(count);
const register = (fields) =>
  server.guest.post('/auth/register', { ...things.registration(), ...fields });
const post = (fields) => things.owner.post('/listings', { ...AD, ...fields });
const say = async (fields) =>
  things.buyer.post('/messages', { listingId: (await things.ad()).id, ...fields });
const search = (query) => server.guest.get(`/listings?${new URLSearchParams(query)}`);

test.each([
  ['username', register, [letters(3), letters(30)], [letters(2), letters(31), 'a b c', 'ab\0c']],
  ['password', register, [letters(8), '😀'.repeat(256)], [letters(7), letters(257)]],
  ['phone', register, ['06 12 34 56 79'], ['0612', '06123\x0045679']],
  ['title', post, [letters(3), letters(120)], [letters(2), letters(121), 'Oak\0shelf']],
  ['description', post, ['', letters(8000)], [letters(8001), '\0']],
  ['price', post, [0, 0.01, 9_999_999_999, null], [-1, 0.001, 10_000_000_000, '5']],
  ['content', say, [letters(1), letters(4000)], ['', letters(4001), 'a\0']],
  ['q', search, [letters(200)], [letters(201), 'a\0']],
  ['limit', search, [1, 100], [0, 101]],
])('%s is taken up to its limits, and named beyond them', async (name, call, within, beyond) => {
  for (const value of within) expect((await call({ [name]: value })).status).toBeLessThan(300);
  for (const value of beyond) {
    const { status, body } = await call({ [name]: value });
    expect([status, Object.keys(body.fields ?? {})], String(value)).toEqual([400, [name]]);
  }
});

test('an ad has 12 photos at most', async () => {
  const photos = Array.from({ length: 13 }, newId);
  for (const id of photos) await things.owner.post(`/photos?id=${id}`, fileForm(JPEG));
  expect((await post({ photos })).body.fields).toHaveProperty('photos');
  expect((await post({ photos: photos.slice(1) })).status).toBe(201);
});

test('a JSON body has 256 kB at most, and a CSV upload 20 MB', async () => {
  expect((await post({ padding: 'x'.repeat(255 * KB) })).status).toBe(201);
  expect((await post({ padding: 'x'.repeat(256 * KB) })).status).toBe(413);
  const csv = fileForm(Buffer.alloc(20 * KB * KB + 1, 'title\n'));
  expect((await things.owner.post('/csv/imports', csv)).body.code).toBe('file_too_large');
});

test.each([
  ['cut short', '{"title":'],
  ['nested 100,000 deep', `{"attributes":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ['aimed at the prototype', '{"__proto__":{"role":"admin"}}'],
  ['not UTF-8', Buffer.from([0x7b, 0xff, 0xfe, 0x7d])],
])('a body that is %s gets a 400', async (_what, body) => {
  const authorization = `Bearer ${things.owner.accessToken}`;
  const headers = { authorization, 'content-type': 'application/json' };
  const answer = await fetch(`${server.url}/api/listings`, { method: 'POST', headers, body });
  expect(answer.status).toBe(400);
});

test('a socket frame over 256 kB ends that socket alone', async () => {
  const [flooder, other] = [await things.buyer.connect(), await things.buyer.connect()];
  const listingId = (await things.ad()).id;
  flooder.emit('send_message', { listingId, content: 'x'.repeat(256 * KB) });
  await flooder.next('disconnect');
  other.emit('send_message', { listingId, content: 'Salam' });
  expect(await other.next('message_sent')).toMatchObject({ seq: 1 });
});
