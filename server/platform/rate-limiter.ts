import type { Logger } from 'pino';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import type { Store } from './database/store.ts';
import { Refusal } from './refusal.ts';
import type { Settings } from './settings.ts';

export interface RateLimit {
  name: string;
  calls: number;
  seconds: number;
  /** A node counts alone, and tells the others after this many calls. Each may let that many more in. */
  sharedEvery?: number;
}

export interface RateLimiter {
  /** Counts one call by `who`, and refuses it with a 429 if it is one too many. */
  take(limit: RateLimit, who: string): Promise<void>;
  /** Counts one call too, but only says whether it is within the limit. */
  allows(limit: RateLimit, who: string): Promise<boolean>;
  forget(limit: RateLimit, who: string): Promise<void>;
  close(): Promise<void>;
}

interface Counters {
  own: RateLimiterAbstract | undefined;
  shared: RateLimiterAbstract | undefined;
}

/** Counts in memory on one node, and in PostgreSQL where there may be several. */
export async function createRateLimiter(
  settings: Settings,
  store: Store,
  log: Logger,
): Promise<RateLimiter> {
  const pool = settings.DATABASE_URL
    ? (await import('./database/postgres-store.ts')).createPool(settings.DATABASE_URL, log, {
        max: 3,
      })
    : undefined;
  const counters = new Map<string, Counters>();

  function countersOf({ name, calls, seconds, sharedEvery }: RateLimit): Counters {
    const options = { keyPrefix: name, points: calls, duration: seconds };
    const table = { storeClient: pool, tableName: 'rate_limits', tableCreated: true };
    const isShared = store.dialect === 'postgres';
    const kept = counters.get(name) ?? {
      own: isShared && !sharedEvery ? undefined : new RateLimiterMemory(options),
      shared: isShared ? new RateLimiterPostgres({ ...options, ...table }) : undefined,
    };
    counters.set(name, kept);
    return kept;
  }

  /** Counts the call, and gives how long until one is allowed: 0 if this one is. */
  async function secondsToWait(limit: RateLimit, who: string): Promise<number> {
    if (settings.RATE_LIMITS === 'off') return 0;
    const { own, shared } = countersOf(limit);
    const { sharedEvery = 1 } = limit;
    try {
      const counted = (await own?.consume(who))?.consumedPoints ?? 0;
      if (counted % sharedEvery === 0) await shared?.consume(who, sharedEvery);
      return 0;
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const seconds = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
      // Refused for what the other nodes have counted, which this one must now remember.
      if (shared && (await own?.get(who))?.remainingPoints) await own?.block(who, seconds);
      return seconds;
    }
  }

  return {
    async take(limit, who) {
      const retryAfterSeconds = await secondsToWait(limit, who);
      if (retryAfterSeconds === 0) return;
      const minutes = Math.ceil(retryAfterSeconds / 60);
      const longWait = minutes > 1 && { wording: 'rate_limited_for', values: { minutes } };
      throw new Refusal(429, 'rate_limited', { retryAfterSeconds, ...longWait });
    },
    allows: async (limit, who) => (await secondsToWait(limit, who)) === 0,
    async forget(limit, who) {
      const { own, shared } = countersOf(limit);
      await Promise.all([own?.delete(who), shared?.delete(who)]);
    },
    close: async () => pool?.end(),
  };
}
