import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deviceError, SyncError } from '#domain/sync/sync-error.ts';
import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';
import { systemClock } from '../time/clock.ts';
import { Session } from './session.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const PROFILE = { method: 'GET', path: '/users/profile' } as const;
const refusal = (code = 'session_expired') => new SyncError({ message: code, code, status: 401 });

/** Good for 30 minutes, and issued in 1970 by the server's clock. */
const tokenNamed = (name) => `${name}.${btoa(JSON.stringify({ iat: 1000, exp: 2800 }))}.signature`;

function setUp({ refresh = undefined, answer = undefined } = {}) {
  const user = { id: 'amal', role: 'moderator' };
  const first = { user, accessToken: tokenNamed('a0'), refreshToken: 'r0' };
  const state = {
    stored: { ...first, lastRefreshTime: Date.now(), generation: 0, remember: true },
    ended: undefined,
    wiped: false,
    refreshes: [],
    bearers: [],
  };
  const keeper = {
    newest: async () => state.stored,
    update: (_, changes) => Object.assign(state, { stored: { ...state.stored, ...changes } }),
    end: (ended) => Object.assign(state, { ended, stored: null }),
  };
  async function send(request) {
    if (request.path !== '/auth/refresh') {
      const name = request.headers.authorization.slice('Bearer '.length, 9);
      state.bearers.push(name);
      return { data: answer?.(name) };
    }
    const count = state.refreshes.push(request);
    const next = { user, accessToken: tokenNamed(`a${count}`), refreshToken: `r${count}` };
    return { data: refresh ? refresh(next) : next };
  }
  const wipe = async () => Object.assign(state, { wiped: true });
  const parts = { keeper, send, wipe, clock: systemClock, report() {} };
  return { state, session: new Session(state.stored, parts) };
}

const fail = (error) => () => {
  throw error;
};
const skip = (ms) => vi.setSystemTime(Date.now() + ms);

test('the check every 5 minutes refreshes only a token with under 5 minutes left', async () => {
  const { state } = setUp();
  await vi.advanceTimersByTimeAsync(29 * MINUTE_MS);
  expect(state.refreshes).toEqual([]);
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect(state.refreshes).toMatchObject([{ body: { refreshToken: 'r0' }, timeoutMs: 10_000 }]);
  expect(state.stored).toMatchObject({ refreshToken: 'r1', generation: 1 });
});

test('a tab that becomes visible refreshes a token that is due', async () => {
  const { state, session } = setUp();
  skip(26 * MINUTE_MS);
  session.refreshIfDue();
  await vi.advanceTimersByTimeAsync(0);
  expect(state.refreshes).toHaveLength(1);
});

test('timer-driven refreshes are at least 5 minutes apart, even when they fail', async () => {
  const { state } = setUp({ refresh: fail(deviceError('network')) });
  await vi.advanceTimersByTimeAsync(44 * MINUTE_MS);
  expect(state.refreshes).toHaveLength(3);
});

test('an expired token is refreshed once, and all calls wait for that refresh', async () => {
  const { state, session } = setUp();
  skip(DAY_MS);
  await Promise.all([session.send(PROFILE), session.send(PROFILE), session.send(PROFILE)]);
  expect([state.refreshes.length, state.bearers]).toEqual([1, ['a1', 'a1', 'a1']]);
});

test('a 401 is tried again with a refreshed token', async () => {
  const { state, session } = setUp({
    answer: (name) => (name === 'a0' ? fail(refusal())() : 'ok'),
  });
  expect(await session.send(PROFILE)).toEqual({ data: 'ok' });
  expect(state.ended).toBeUndefined();
});

test('a refresh refused with 401 ends the session, and keeps the data', async () => {
  const { state, session } = setUp({ answer: fail(refusal()), refresh: fail(refusal()) });
  await expect(session.send(PROFILE)).rejects.toMatchObject({ code: 'session_expired' });
  expect(state).toMatchObject({ ended: 'expired', wiped: false });
});

test('a deleted account ends the session and is wiped', async () => {
  const { state, session } = setUp({ answer: fail(refusal('account_gone')) });
  await expect(session.send(PROFILE)).rejects.toMatchObject({ code: 'session_expired' });
  expect(state).toMatchObject({ ended: 'expired', wiped: true });
});

test.each([
  ['refresh_network', fail(deviceError('network'))],
  ['invalid_auth_response', ({ user }) => ({ user })],
  ['invalid_auth_response', ({ accessToken }) => ({ accessToken })],
  ['http_error', fail(refusal('http_error'))],
])('a refresh that fails with %s logs nobody out', async (code, refresh) => {
  const { state, session } = setUp({ refresh });
  skip(DAY_MS);
  await expect(session.send(PROFILE)).rejects.toMatchObject({ code });
  expect(state.ended).toBeUndefined();
});

test('a refresh without a role or a refresh token keeps the earlier ones', async () => {
  const refresh = ({ accessToken }) => ({ accessToken, user: { id: 'amal' } });
  const { state, session } = setUp({ refresh });
  skip(DAY_MS);
  await session.token();
  expect(state.stored).toMatchObject({ refreshToken: 'r0', user: { role: 'moderator' } });
});

test('a tab that missed another’s refresh takes its tokens, and never uses its own old one', async () => {
  const { state, session } = setUp();
  skip(DAY_MS);
  const newer = { accessToken: tokenNamed('b5'), refreshToken: 'r5', lastRefreshTime: Date.now() };
  state.stored = { ...state.stored, ...newer };
  await session.send(PROFILE);
  expect([state.refreshes, state.bearers]).toEqual([[], ['b5']]);
});

test('a call of one user is never sent with the next user’s token', async () => {
  const { state, session } = setUp();
  skip(DAY_MS);
  state.stored = { ...state.stored, user: { id: 'badr' } };
  await expect(session.send(PROFILE)).rejects.toMatchObject({ code: 'session_expired' });
  expect([state.bearers, state.ended]).toEqual([[], undefined]);
});
