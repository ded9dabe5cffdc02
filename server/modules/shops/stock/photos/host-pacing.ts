import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';

/** At most five requests a second go to one host. */
const GAP_MS = 200;
/** After this many failures in a row a host is left alone, so that no import waits for it photo by photo. */
const FAILURES_BEFORE_REST = 3;
const REST_MS = MINUTE_MS;
const MOST_HOSTS_KEPT = 1000;

/** The host is down, slow or busy for now. `waitMs` is how long it asked to be left alone. */
export class HostUnavailable extends Error {
  constructor(readonly waitMs = 0) {
    super('The host cannot be reached for now');
  }
}

const hosts = new Map<string, { nextTurn: number; failures: number; restsUntil: number }>();

/** Makes a request when the host's turn comes. */
export async function politely<Answer>(
  context: Context,
  host: string,
  request: () => Promise<Answer>,
): Promise<Answer> {
  const state = hosts.get(host) ?? { nextTurn: 0, failures: 0, restsUntil: 0 };
  if (hosts.size >= MOST_HOSTS_KEPT) hosts.clear();
  hosts.set(host, state);
  if (context.now().getTime() < state.restsUntil) throw new HostUnavailable();
  const turn = Math.max(state.nextTurn, performance.now());
  state.nextTurn = turn + GAP_MS;
  await sleep(Math.max(0, turn - performance.now()));
  try {
    const answer = await request();
    state.failures = 0;
    return answer;
  } catch (error) {
    if (error instanceof HostUnavailable) {
      const rest = ++state.failures >= FAILURES_BEFORE_REST ? REST_MS : 0;
      state.restsUntil = context.now().getTime() + Math.min(HOUR_MS, Math.max(rest, error.waitMs));
    }
    throw error;
  }
}
