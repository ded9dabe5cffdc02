import { expose } from 'comlink';
import { PHOTO_CACHE, storeKey } from '#domain/storage-keys.ts';
import { failureOf, SyncError } from '#domain/sync/sync-error.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { browserNetwork } from './api/browser-network.ts';
import { createEngine, type Engine } from './engine.ts';
import type { Platform } from './platform.ts';
import { shrinkPhoto } from './shrink-photo.ts';
import { socketOpener } from './sockets/socket-io.ts';
import type { SyncWorker } from './sync-api.ts';

const channel = new BroadcastChannel(storeKey('tabs'));

// Locks, the storage manager and caches are all missing on plain http.
const platform: Platform = {
  ...browserNetwork,
  db: deviceDatabase(),
  openSocket: socketOpener(location.origin),
  locks: navigator.locks,
  tabs: {
    post: (news) => channel.postMessage(news),
    listen: (hear) => channel.addEventListener('message', ({ data }) => hear(data)),
  },
  shrinkPhoto,
  storage: {
    async estimate() {
      const { usage = null, quota = null } = (await navigator.storage?.estimate?.()) ?? {};
      const persistent = (await navigator.storage?.persisted?.()) ?? false;
      return { usedBytes: usage, quotaBytes: quota, persistent };
    },
    dropCachedPhotos: async () => void (await globalThis.caches?.delete(PHOTO_CACHE)),
  },
  report: console.warn,
};

let engine: Engine;

expose({
  attach(host) {
    engine = createEngine(platform, host);
  },
  async call(method, args) {
    try {
      return await Reflect.apply(engine[method], engine, args);
    } catch (error) {
      if (!(error instanceof SyncError)) console.error(error);
      // Comlink would keep only an Error's message, so its fields cross as plain data.
      throw failureOf(error);
    }
  },
} satisfies SyncWorker);
