import type { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Db, Store } from './database/store.ts';
import type { Authentication } from './http/caller.ts';
import type { Module } from './module.ts';
import type { RateLimiter } from './rate-limiter.ts';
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
  modules: Module[];
  authentication: Authentication;
  limiter: RateLimiter;
  now(): Date;
  signingKey: Uint8Array;
  /** The same key, imported once for access tokens. */
  tokenKey: CryptoKey;
  feedEpoch: string;
  /** Set while this process serves. */
  channels?: Channels;
  signals: EventEmitter<Signals>;
  close(): Promise<void>;
}

/** The time that many milliseconds from now, or ago if negative, as the tables keep it. */
export function timeIn(context: Context, ms: number): string {
  return new Date(context.now().getTime() + ms).toISOString();
}
