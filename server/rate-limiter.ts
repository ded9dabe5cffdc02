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

  return {
    async take(limit, who) {
      if (settings.RATE_LIMITS === 'off') return;
      try {
        await counterOf(limit).consume(who);
      } catch (error) {
        if (!(error instanceof RateLimiterRes)) throw error;
        const retryAfterSeconds = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
        throw new Refusal(429, 'rate_limited', { retryAfterSeconds });
      }
    },
    async forget(limit, who) {
      await counterOf(limit).delete(who);
    },
    close: async () => pool?.end(),
  };
}
