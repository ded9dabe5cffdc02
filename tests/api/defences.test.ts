import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { SENDING } from '#server/modules/deals/messages/send-message.ts';
import { connectSocket } from '#tests/support/api-client.ts';
import { serverForTests } from '#tests/support/test-server.ts';

describe('rate limits', () => {
  const server = serverForTests({ RATE_LIMITS: 'on', TRUST_PROXY: 'on' });
  const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)));

  // A call counts before its body is read, so empty ones spend the allowance quickly.
  test.each([
    ['/auth/login', 300, 'address'],
    ['/auth/register', 60, 'address'],
    ['/auth/forgot-password', 30, 'address'],
    ['/auth/reset-password', 30, 'address'],
    ['/listings', 100, 'account'],
    ['/photos', 120, 'account'],
    ['/csv/imports', 20, 'account'],
    ['/reports', 20, 'account'],
  ])(
    'POST %s allows %i calls for each %s, then says how long to wait',
    async (path, calls, per) => {
      const caller = async (address) => {
        const client = per === 'account' ? await server.person() : server.guest;
        return () => client.post(path, {}, { 'x-forwarded-for': address });
      };
      const flood = await caller('192.0.2.1');
      expect(new Set((await times(calls, flood)).map(({ status }) => status))).toEqual(
        new Set([400]),
      );
      const refused = await flood();
      expect([refused.status, refused.body.code]).toEqual([429, 'rate_limited']);
      expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
      const neighbour = await caller(per === 'account' ? '192.0.2.1' : '192.0.2.2');
      expect((await neighbour()).status).toBe(400);
    },
  );

  test('a token does not buy more guesses or sign-ups than its address has', async () => {
    const from = { 'x-forwarded-for': '192.0.2.3' };
    await times(60, () => server.guest.post('/auth/register', {}, from));
    expect((await (await server.person()).post('/auth/register', {}, from)).status).toBe(429);
  });

  test('the addresses of one IPv6 network share a limit', async () => {
    const from = (address) =>
      server.guest.post('/auth/forgot-password', {}, { 'x-forwarded-for': address });
    await times(30, (at) => from(`2001:db8::${at + 1}`));
    expect((await from('2001:db8:0:0:ffff::1')).status).toBe(429);
    expect((await from('2001:db8:0:1::1')).status).toBe(400);
  });

  test('an outbox of 200 messages drains, in order', { timeout: 240_000 }, async () => {
    const [seller, buyer] = [await server.person(), await server.person()];
    const listingId = (await seller.postAd()).id;
    const socket = await buyer.connect();
    const contents = Array.from({ length: 200 }, (_, at) => `Message ${at}`);
    for (const content of contents) socket.emit('send_message', { listingId, content });
    const answers = () => [...socket.heard('message_sent'), ...socket.heard('message_error')];
    while (answers().length < contents.length) await new Promise((heard) => socket.onAny(heard));
    expect(answers().map(({ content, code }) => content ?? code)).toEqual(contents);
  });

  test('a flood of messages is stopped, by HTTP and by socket alike', async () => {
    const buyer = await server.person();
    const socket = await buyer.connect();
    const stray = { listingId: 'none', content: 'Again' };
    // Spent directly, since a slow machine could not send that many within the limit's minute.
    await times(SENDING.calls, () => server.context().limiter.take(SENDING, buyer.id));
    const refused = await buyer.post('/messages', stray);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    socket.emit('send_message', stray);
    expect(await socket.next('message_error')).toMatchObject({
      code: 'rate_limited',
      retryAfterSeconds: expect.any(Number),
    });
  });
});

describe('a site on HTTPS', () => {
  const PUBLIC_URL = 'https://joutia.example';
  const server = serverForTests({ PUBLIC_URL });

  test.each(['/api/health', '/api/missing', '/api/%zz', '/robots.txt', '/photos/a/b'])(
    '%s has the security headers and a request id',
    async (path) => {
      const headers = Object.fromEntries((await fetch(server.url + path)).headers);
      expect(headers).toMatchObject({
        'content-security-policy': expect.stringContaining("script-src 'self';"),
        'strict-transport-security': expect.stringContaining('max-age=31536000'),
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
        'referrer-policy': 'same-origin',
        'x-request-id': expect.stringMatching(/^[\da-f-]{36}$/),
      });
      expect(headers['content-security-policy']).not.toContain('unsafe');
    },
  );

  test('cookies are secure, strict and out of reach of scripts', async () => {
    const account = { username: 'amal', email: 'amal@example.test', password: 'a long password' };
    const { headers } = await server.guest.post('/auth/register', account);
    const protectedCookie = expect.stringMatching(/HttpOnly; Secure; SameSite=Strict/);
    expect(headers.getSetCookie()).toEqual([protectedCookie, protectedCookie]);
    expect(headers.get('cache-control')).toBe('no-store');
  });

  test.each(['websocket', 'polling'])('a socket by %s opens from no other site', async (way) => {
    const { accessToken } = await server.person();
    const from = (origin) =>
      connectSocket(server.url, '/messages', accessToken, {
        transports: [way],
        extraHeaders: { origin },
      });
    for (const origin of ['https://other.example', `${PUBLIC_URL}.other.example`, 'null']) {
      await expect(from(origin)).rejects.toThrow();
    }
    const socket = await from(PUBLIC_URL);
    expect(socket.connected).toBe(true);
    socket.close();
  });
});

describe('a full disk', () => {
  // PostgreSQL cannot be given a quota from a test, so this store is always SQLite.
  const server = serverForTests({ DATABASE_URL: '' });
  const allowPages = (pages) =>
    server
      .context()
      .store.transaction((db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));

  test('a write is refused with its cause, reading goes on, and space mends it', async () => {
    const seller = await server.person();
    const ad = await seller.postAd();
    const edit = () => seller.patch(`/listings/${ad.id}`, { description: '😀'.repeat(8000) });
    await allowPages(1);
    expect(await edit()).toMatchObject({ status: 507, body: { code: 'disk_full' } });
    expect((await server.guest.get(`/listings/${ad.id}`)).data.description).toBe('');
    await allowPages(1_000_000);
    expect((await edit()).status).toBe(200);
  });
});
