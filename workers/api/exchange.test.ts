import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { systemClock } from '../time/clock.ts';
import { patiently } from './client.ts';
import { exchange, isFinal, isUnauthorised } from './exchange.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0, toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const CALL = { method: 'GET', path: '/sync' } as const;
const json = (status, body) => () => Response.json(body, { status });
const html = (status) => () =>
  new Response('<h1>Wi-Fi</h1>', { status, headers: { 'content-type': 'text/html' } });
const sendBy = (fetch) => (request) =>
  exchange({ fetch: async (...args) => fetch(...args), clock: systemClock }, request);
const failureOf = (fetch) => sendBy(fetch)(CALL).catch((error) => error);

test.each([
  ['a failed fetch', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['a portal’s page with status 200', html(200)],
  [
    'JSON cut short',
    () => new Response('{"da', { headers: { 'content-type': 'application/json' } }),
  ],
])('%s is a network error', async (_, fetch) => {
  expect(await failureOf(fetch)).toMatchObject({ code: 'network', status: 0 });
});

test('a call includes credentials', async () => {
  const echo = (_, { credentials }) => Response.json({ data: credentials });
  expect(await sendBy(echo)(CALL)).toEqual({ data: 'include' });
});

test('a bare list is read as if it stood under data', async () => {
  expect(await sendBy(json(200, [{ id: 'a' }]))(CALL)).toEqual({ data: [{ id: 'a' }] });
});

test('a call with no answer in 10 s is a network error', async () => {
  const failure = failureOf(
    (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );
  await vi.runAllTimersAsync();
  expect([(await failure).code, Date.now()]).toEqual(['network', 10_000]);
});

test('a refusal has the server’s message, code and fields, or else its status as text', async () => {
  const body = { message: 'Too short.', code: 'invalid', fields: { title: 'Too short.' } };
  expect(await failureOf(json(400, body))).toMatchObject({ ...body, status: 400 });
  expect(await failureOf(html(502))).toMatchObject({ message: 'HTTP 502' });
});

test('“User account no longer exists” is a 401 whatever its status', async () => {
  const gone = await failureOf(json(404, { message: 'User account no longer exists' }));
  expect(isUnauthorised(gone)).toBe(true);
});

test.each([
  [400, true],
  [404, true],
  [409, true],
  [401, false],
  [429, false],
  [500, false],
])('our server’s %i is final for the outbox: %s', async (status, final) => {
  expect(isFinal(await failureOf(json(status, { message: 'No.', code: 'no' })))).toBe(final);
});

test('a portal’s 401 or 403 neither logs out nor fails an entry', async () => {
  expect(isUnauthorised(await failureOf(html(401)))).toBe(false);
  expect(isFinal(await failureOf(html(403)))).toBe(false);
});

test('a 429 is tried again every 2 s, five times at most', async () => {
  const times = [];
  const send = sendBy(() => times.push(Date.now()) && json(429, { message: 'Slow down.' })());
  const failure = patiently(systemClock, send)(CALL).catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await failure).toMatchObject({ status: 429 });
  expect(times).toEqual([0, 2000, 4000, 6000, 8000, 10_000]);
});
