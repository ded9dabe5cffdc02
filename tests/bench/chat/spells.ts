import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { options } from '../options.ts';
import { median, p95, timed } from '../report.ts';
import type { StoreSettings } from '../stores/stores.ts';
import { startCpuClock } from '../usage.ts';
import { atRate, type Crowd, crowdOf, inParallel } from './crowd.ts';
import type { Person } from './people.ts';

/** With 5,000 people, each writes more than once a minute. */
export const MESSAGES_PER_SECOND = 100;
export const IN_FLIGHT = 64;
const SETTLE_MS = 2000;

/** Connects everybody and starts every thread, which also warms the server up. */
export async function gather(crowd: Crowd) {
  await crowd.connectAll();
  await inParallel(crowd.buyers, IN_FLIGHT, crowd.send);
  await sleep(SETTLE_MS);
}

export async function steadyChat(crowd: Crowd) {
  const times = await atRate(MESSAGES_PER_SECOND, options.seconds, () => crowd.send());
  return { 'median ms': median(times), 'p95 ms': p95(times) };
}

/** The better of two spells, so that a stall of the machine cannot flatter a ratio to it. */
export async function calmChat(crowd: Crowd) {
  const [first, second] = [await steadyChat(crowd), await steadyChat(crowd)];
  return first['p95 ms'] < second['p95 ms'] ? first : second;
}

export async function fastestChat(crowd: Crowd, pids: number[]) {
  const end = performance.now() + options.seconds * 1000;
  const cpuMs = startCpuClock(pids);
  let sent = 0;
  function* turns() {
    while (performance.now() < end) yield sent++;
  }
  const elapsed = await timed(() => inParallel(turns(), IN_FLIGHT, () => crowd.send()));
  return {
    'most a second': (1000 * sent) / elapsed,
    'CPU ms each': cpuMs() / sent,
  };
}

export async function chatThroughRelay(settings: StoreSettings, pids: number[], people: Person[]) {
  const relay = fork('tests/bench/chat/relay.js', { env: settings, execArgv: [] });
  const [port] = await once(relay, 'message');
  const crowd = crowdOf(`http://127.0.0.1:${port}`, people, ['/messages']);
  try {
    await gather(crowd);
    return { ...(await calmChat(crowd)), ...(await fastestChat(crowd, [relay.pid, ...pids])) };
  } finally {
    crowd.disconnectAll();
    if (relay.kill()) await once(relay, 'exit');
  }
}
