import { setTimeout as sleep } from 'node:timers/promises';
import { Manager } from 'socket.io-client';
import { newId } from '#domain/ids.ts';
import { SOCKET_CONNECT_TIMEOUT_MS } from '#domain/timing.ts';
import { diceOf } from '../../simulation/dice.ts';
import type { Person } from './people.ts';

const CONNECTING_AT_ONCE = 100;
const LOST_AFTER_MS = 60_000;
const NAMESPACES = ['/messages', '/notifications'];
const LINES = [
  'Salam, wach ba9i?',
  'نعم ما زال متوفرا',
  'Quel est votre dernier prix ? Je peux passer ce soir.',
];

/** Runs `work` on every item, `width` of them at a time. */
export async function inParallel<Item>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<unknown>,
) {
  const waiting = items[Symbol.iterator]();
  const lane = async () => {
    for (let next = waiting.next(); !next.done; next = waiting.next()) await work(next.value);
  };
  await Promise.all(Array.from({ length: width }, lane));
}

/** Starts `work` at random moments, whether or not earlier calls have ended, as strangers would. */
export async function atRate<Result>(
  perSecond: number,
  seconds: number,
  work: (turn: number) => Promise<Result>,
) {
  const dice = diceOf(perSecond);
  const calls: Promise<Result>[] = [];
  let due = performance.now();
  for (let turn = 0; turn < perSecond * seconds; turn++) {
    due -= (Math.log(1 - dice.next()) * 1000) / perSecond;
    if (due > performance.now()) await sleep(due - performance.now());
    calls.push(work(turn));
    // Its failure is thrown below, and must not end the process before the servers are stopped.
    void Promise.allSettled(calls.slice(-1));
  }
  return Promise.all(calls);
}

/** Devices that each hold one WebSocket, with the app's two namespaces on it. */
export function crowdOf(url: string, people: Person[]) {
  const sockets = new Map<Person, ReturnType<Manager['socket']>[]>();
  const awaited = new Map<string, (failure?: Error) => void>();
  const dice = diceOf(1);

  async function connect(person: Person) {
    const manager = new Manager(url, {
      transports: ['websocket'],
      reconnection: false,
      timeout: SOCKET_CONNECT_TIMEOUT_MS,
    });
    const own = NAMESPACES.map((name) => manager.socket(name, { auth: { token: person.token } }));
    sockets.set(person, own);
    own[0].on('new_message', ({ clientId }) => awaited.get(clientId)?.());
    own[0].on('message_error', ({ clientId, message }) =>
      awaited.get(clientId)?.(new Error(message)),
    );
    const connected = (socket) =>
      new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
    await Promise.all(own.map(connected));
  }

  /** Gives the milliseconds until the other person's socket has the message. */
  function send(person = dice.pick(people)): Promise<number> {
    const clientId = newId();
    const start = performance.now();
    sockets
      .get(person)[0]
      .emit('send_message', { ...person.thread, clientId, retry: 0, content: dice.pick(LINES) });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('A message never arrived.')), LOST_AFTER_MS);
      awaited.set(clientId, (failure) => {
        clearTimeout(timer);
        awaited.delete(clientId);
        if (failure) reject(failure);
        else resolve(performance.now() - start);
      });
    });
  }

  return {
    people,
    buyers: people.filter((_, at) => at % 2 === 0),
    connect,
    send,
    connectAll: () => inParallel(people, CONNECTING_AT_ONCE, connect),
    disconnectAll() {
      for (const socket of [...sockets.values()].flat()) socket.disconnect();
    },
  };
}

export type Crowd = ReturnType<typeof crowdOf>;
