import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { systemClock } from '../time/clock.ts';
import { Channel } from './channel.ts';
import { qualityOf } from './quality.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** `answer` is what happens to each new socket. */
function setUp(namespace, answer = (_socket) => {}) {
  const sockets = [];
  let token = 'first';
  function openSocket(_, auth) {
    const socket = Object.assign(new EventEmitter(), { auth, at: Date.now() / 1000 });
    sockets.push(Object.assign(socket, { close: () => socket.removeAllListeners() }));
    queueMicrotask(() => answer(socket));
    return socket;
  }
  const channel = new Channel(namespace, {
    platform: { clock: systemClock, openSocket, report() {} },
    session: {
      token: async () => token,
      async replace() {
        token = 'second';
      },
    },
    locale: () => 'fr-FR',
    listen() {},
    onState() {},
  });
  channel.revive();
  const gaps = () => sockets.slice(1).map(({ at }, index) => at - sockets[index].at);
  return { channel, sockets, gaps };
}

const refuse = (socket) => socket.emit('connect_error', {});
const accept = (socket) => socket.emit('connect');

test('notifications retry 5 times, from 1 s up to 5 s apart', async () => {
  const { channel, gaps } = setUp('/notifications', refuse);
  await vi.runAllTimersAsync();
  expect([gaps(), channel.spent]).toEqual([[1, 2, 4, 5, 5], true]);
});

test('messages then retry 10 times more, from 5 s doubling up to 30 s', async () => {
  const { channel, gaps } = setUp('/messages', refuse);
  await vi.runAllTimersAsync();
  expect(gaps()).toEqual([1, 2, 4, 5, 5, 5, 10, 20, 30, 30, 30, 30, 30, 30, 30]);
  expect(channel).toMatchObject({ state: 'disconnected', spent: true });
});

test('reviving starts the count again', async () => {
  const { channel, sockets } = setUp('/notifications', refuse);
  await vi.runAllTimersAsync();
  channel.revive();
  expect(channel).toMatchObject({ state: 'connecting', spent: false });
  await vi.runAllTimersAsync();
  expect(sockets).toHaveLength(12);
});

test('an attempt with no answer is given up after 20 s', async () => {
  const { gaps } = setUp('/messages');
  await vi.advanceTimersByTimeAsync(25_000);
  expect(gaps()).toEqual([21]);
});

test('after the server has closed it, it reconnects in 1 s', async () => {
  const { channel, sockets, gaps } = setUp('/messages', accept);
  await vi.advanceTimersByTimeAsync(0);
  sockets[0].emit('disconnect', 'io server disconnect');
  expect(channel.state).toBe('disconnected');
  await vi.runAllTimersAsync();
  expect([gaps(), channel.state]).toEqual([[1], 'connected']);
});

test('a refused token is replaced before the next attempt', async () => {
  const { channel, sockets } = setUp('/messages', (socket) =>
    socket.auth.token === 'first'
      ? socket.emit('connect_error', { data: { status: 401 } })
      : accept(socket),
  );
  await vi.runAllTimersAsync();
  expect(sockets.at(-1).auth).toEqual({ token: 'second', locale: 'fr-FR' });
  expect(channel.state).toBe('connected');
});

test('a closed channel stays closed', async () => {
  const { channel, sockets } = setUp('/messages', accept);
  channel.close();
  await vi.runAllTimersAsync();
  expect([sockets, channel.state]).toEqual([[], 'disconnected']);
});

test.each([
  ['websocket', 99, 'excellent'],
  ['websocket', 100, 'good'],
  ['websocket', 500, 'poor'],
  ['polling', 20, 'fair'],
  [undefined, 0, 'poor'],
])('%s with a ping of %i ms is %s', (transport, pingMs, quality) => {
  expect(qualityOf(transport, pingMs)).toBe(quality);
});
