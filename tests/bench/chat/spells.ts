import { setTimeout as sleep } from 'node:timers/promises';
import { options } from '../options.ts';
import { spread, timed } from '../report.ts';
import { startCpuClock } from '../usage.ts';
import { atRate, type Crowd, inParallel } from './crowd.ts';
import type { Site } from './with-crowd.ts';

/** With 5,000 people, each writes more than once a minute. */
const MESSAGES_PER_SECOND = 100;
export const IN_FLIGHT = 64;
const FLAT_OUT_MS = 3000;
const SETTLE_MS = 1000;

/** Connects everybody and starts every thread, which also warms the server up. */
export async function gather(crowd: Crowd) {
  await crowd.connectAll();
  await inParallel(crowd.buyers, IN_FLIGHT, crowd.send);
  await sleep(SETTLE_MS);
}

export async function steadyChat(crowd: Crowd) {
  return spread(await atRate(MESSAGES_PER_SECOND, options.seconds, () => crowd.send()));
}

/** The better of two runs, so that a stall of the machine cannot flatter a ratio to it. */
export async function calmChat(crowd: Crowd) {
  const [first, second] = [await steadyChat(crowd), await steadyChat(crowd)];
  return first['p95 ms'] < second['p95 ms'] ? first : second;
}

export async function fastestChat({ crowd, pids }: Site) {
  const end = performance.now() + FLAT_OUT_MS;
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
