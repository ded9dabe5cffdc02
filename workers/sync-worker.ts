import { expose } from 'comlink';
import { failureOf } from '#domain/sync/sync-error.ts';
import type { SyncWorker } from './sync-api.ts';

expose({
  attach() {},
  call: (method) => Promise.reject(failureOf(method)),
} satisfies SyncWorker);
