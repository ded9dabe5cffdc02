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
}

export interface RateLimiter {
  /** Counts one call by `who`, and refuses it with a 429 if it is one too many. */
  take(limit: RateLimit, who: string): Promise<void>;
  /** Counts one call too, but only says whether it is within the limit. */
  allows(limit: RateLimit, who: string): Promise<boolean>;
  forget(limit: RateLimit, who: string): Promise<void>;
  close(): Promise<void>;
}

/** Counts in memory on one node, and in PostgreSQL where there may be several. */
export async function createRateLimiter(
  settings: Settings,
  store: Store,
  log: Logger,
): Promise<RateLimiter> {
  const pool = settings.DATABASE_URL
    ? (await import('./database/postgres-store.ts')).createPool(settings.DATABASE_URL, log, 3)
    : undefined;
  const counters = new Map<string, RateLimiterAbstract>();

  function counterOf({ name, calls, seconds }: RateLimit): RateLimiterAbstract {
    const options = { keyPrefix: name, points: calls, duration: seconds };
    const shared = { storeClient: pool, tableName: 'rate_limits', tableCreated: true };
    const counter =
      counters.get(name) ??
      (store.dialect === 'postgres'
        ? new RateLimiterPostgres({ ...options, ...shared })
        : new RateLimiterMemory(options));
    counters.set(name, counter);
    return counter;
  }

  /** Counts the call, and gives how long until one is allowed: 0 if this one is. */
  async function secondsToWait(limit: RateLimit, who: string): Promise<number> {
    if (settings.RATE_LIMITS === 'off') return 0;
    try {
      await counterOf(limit).consume(who);
      return 0;
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      return Math.max(1, Math.ceil(error.msBeforeNext / 1000));
    }
  }

  return {
    async take(limit, who) {
      const retryAfterSeconds = await secondsToWait(limit, who);
      if (retryAfterSeconds > 0) throw new Refusal(429, 'rate_limited', { retryAfterSeconds });
    },
    allows: async (limit, who) => (await secondsToWait(limit, who)) === 0,
    async forget(limit, who) {
      await counterOf(limit).delete(who);
    },
    close: async () => pool?.end(),
  };
}
