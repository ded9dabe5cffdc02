import { deviceError } from '#domain/sync/sync-error.ts';
import type { SyncApi, SyncControls } from '#workers/sync-api.ts';
import { worded } from './error-wording.ts';

/** Kept, because even a loaded module takes `import()` a turn of the event loop. */
let link: typeof import('./worker-link.ts') | undefined;

async function call(method: keyof (SyncApi & SyncControls), args: unknown[]): Promise<unknown> {
  link ??= await import('./worker-link.ts').catch((error) => {
    throw worded(deviceError('network', error));
  });
  return link.callWorker(method, args);
}

/**
 * The sync worker's API. The first call loads and starts the worker, so importing this costs a
 * page nothing. A failed call rejects with a SyncError whose message is ready to show.
 */
export const sync = new Proxy({} as SyncApi & SyncControls, {
  get:
    (_, method: keyof SyncApi) =>
    (...args: unknown[]) =>
      call(method, args),
});
