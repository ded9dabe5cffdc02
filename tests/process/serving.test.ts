import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiClient, connectSocket } from '#tests/support/api-client.ts';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { mailedLinks } from '#tests/support/mail-folder.ts';
import { AD } from '#tests/support/marketplace.ts';

const PASSWORD = 'a secret password';
const PHONE = '612345678';

let node: ServerProcess;
let seller: Awaited<ReturnType<typeof register>>;
let buyer: typeof seller;
let listingId: string;
const guest = apiClient(() => node.url);

async function register(username, phone) {
  const account = {
    username,
    email: `${username}.private@example.test`,
    password: PASSWORD,
    phone,
  };
  const { data, headers } = await guest.post('/auth/register', account);
  const cookies = headers.getSetCookie().map((cookie) => cookie.split(/[=;]/)[1]);
  return { ...data, ...data.user, ...apiClient(() => node.url, data.accessToken), cookies };
}

beforeAll(async () => {
  node = await ServerProcess.create({ LOG_LEVEL: 'debug' });
  await node.start();
  seller = await register('karim', `0${PHONE}`);
  buyer = await register('salma', null);
  listingId = (await seller.post('/listings', AD)).data.id;
});
afterAll(() => node.dispose());

test('no public page holds an email address or a phone number, even one shown on a tap', async () => {
  const paths = ['/', '/browse?q=oak', `/listings/${listingId}`, `/sellers/${seller.id}`];
  for (const showPhone of [false, true]) {
    await seller.patch('/users/profile', { showPhone });
    for (const path of [...paths, `/api/listings/${listingId}`, '/sitemaps/listings-1.xml']) {
      const page = await (await fetch(node.url + path)).text();
      expect(page, path).toContain(listingId);
      expect(page, path).not.toMatch(new RegExp(`private@|${PHONE}`));
    }
  }
});

test.each([
  '/%00',
  '/%ff',
  '/listings/a%00b',
  '/listings/%25',
  '/sellers/%00',
  '/browse?q=%00&category=%00&minPrice=x&cursor=%00&lang=%00',
  `/browse?q=${'a'.repeat(9000)}`,
  '/assets/%00.js',
  '/assets/..%2f..%2fserver%2fmain.js',
  `/assets/${'a'.repeat(300)}.js`,
  '/photos/%00/%00',
  '/sitemaps/listings-999999.xml',
])('the odd address %# is no failure of the server', async (path) => {
  const { status } = await fetch(node.url + path);
  expect(path.startsWith('/browse') ? [200, 400] : [400, 404]).toContain(status);
});

test('the log is JSON with request ids, and holds no token, password or message', async () => {
  const content = 'Meet me by the fountain';
  await buyer.post('/messages', { listingId, content });
  await buyer.post('/messages', { listingId, content: `${content}\0` });
  const socket = await connectSocket(node.url, '/messages', buyer.accessToken);
  socket.emit('send_message', { listingId, content });
  await socket.next('message_sent');
  socket.close();
  await guest.post('/auth/login', { email: buyer.email, password: `${PASSWORD}?` });
  await guest.post('/auth/refresh', { refreshToken: buyer.refreshToken });
  await fetch(`${node.url}/api/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: `{"password": ${PASSWORD}}`,
  });

  await guest.post('/auth/forgot-password', { email: buyer.email });
  const links = () => mailedLinks(node.dataDir, buyer.email, '/reset-password');
  await expect.poll(links).toHaveLength(1);
  const [link] = await links();
  const token = link.searchParams.get('token');
  await fetch(link);
  await fetch(link, { method: 'POST' });
  const { headers } = await guest.post('/auth/reset-password', { token, password: PASSWORD });

  const entries = () => node.output.match(/^\{.*\}$/gm).map((line) => JSON.parse(line));
  const reqId = headers.get('x-request-id');
  await expect
    .poll(entries)
    .toContainEqual(expect.objectContaining({ reqId, res: { statusCode: 200 } }));
  const denial = { code: 'wrong_credentials', address: '127.0.0.1' };
  expect(entries()).toContainEqual(expect.objectContaining(denial));
  const { accessToken, refreshToken, cookies, email } = buyer;
  for (const secret of [content, PASSWORD, token, accessToken, refreshToken, ...cookies, email]) {
    expect(node.output).not.toContain(secret);
  }
});

test('SIGTERM lets a request in hand finish, and its write lasts', async () => {
  const posting = request(`${node.url}/api/listings`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${seller.accessToken}`,
      'content-type': 'application/json',
      expect: '100-continue',
    },
  });
  await once(posting, 'continue');
  const stopped = node.kill('SIGTERM');
  const health = () => guest.get('/health').catch(() => 'closed');
  await expect.poll(health).toBe('closed');

  const [answer] = await once(posting.end(JSON.stringify({ ...AD, title: 'Lamp' })), 'response');
  expect(answer.resume().statusCode).toBe(201);
  await stopped;
  await node.start();
  expect((await seller.get('/users/listings')).data[0].title).toBe('Lamp');
});

test('no page may be kept for Back, where Safari would freeze it with the database locked', async () => {
  for (const path of ['/', '/sell', '/shell.html']) {
    expect((await fetch(node.url + path)).headers.get('cache-control'), path).toContain('no-store');
  }
});
