import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { newId } from '#domain/ids.ts';
import { generatedValue } from './database/generated-values.ts';
import { migrate } from './database/migrate.ts';
import { openSqliteStore } from './database/sqlite-store.ts';
import type { Db, Store } from './database/store.ts';
import type { Feature } from './feature.ts';
import { createLog } from './log.ts';
import { createRateLimiter, type RateLimiter } from './rate-limiter.ts';
import type { Settings } from './settings.ts';
import type { Channels } from './sockets/channels.ts';

interface Signals {
  jobAdded: [];
  answered: [{ method: string; route: string; status: number; elapsedMs: number }];
}

/** What the server and the commands work with. */
export interface Context {
  settings: Settings;
  log: Logger;
  store: Store;
  /** For reading. Changes go through `transact`. */
  db: Db;
  features: Feature[];
  limiter: RateLimiter;
  now(): Date;
  signingKey: Uint8Array;
  feedEpoch: string;
  /** Set while this process serves. */
  channels?: Channels;
  signals: EventEmitter<Signals>;
  close(): Promise<void>;
}

export async function openStore(settings: Settings, log: Logger): Promise<Store> {
  if (!settings.DATABASE_URL) return openSqliteStore(settings.DATA_DIR);
  const { openPostgresStore } = await import('./database/postgres-store.ts');
  return openPostgresStore(settings.DATABASE_URL, log);
}

export async function openContext(settings: Settings, now = () => new Date()): Promise<Context> {
  // The features import this file, so a static import would leave some of them half loaded.
  const { FEATURES } = await import('./features.ts');
  const log = createLog(settings);
  const store = await openStore(settings, log);
  try {
    await migrate(store);
    const key = await generatedValue(store, 'signing_key', () => randomBytes(32).toString('hex'));
    const limiter = await createRateLimiter(settings, store, log);
    const context: Context = {
      settings,
      log,
      store,
      db: store.db,
      features: FEATURES,
      limiter,
      now,
      signingKey: Buffer.from(key, 'hex'),
      feedEpoch: await generatedValue(store, 'feed_epoch', () => newId().slice(0, 8)),
      signals: new EventEmitter(),
      async close() {
        for (const feature of FEATURES) await feature.close?.(context);
        await limiter.close();
        await store.close();
      },
    };
    for (const feature of FEATURES) await feature.open?.(context);
    return context;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** The time that many milliseconds from now, or ago if negative, as the tables keep it. */
export function timeIn(context: Context, ms: number): string {
  return new Date(context.now().getTime() + ms).toISOString();
}
