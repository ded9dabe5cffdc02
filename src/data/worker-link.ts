import { proxy, type Remote, wrap } from 'comlink';
import { deviceError, type Failure, failureOf } from '#domain/sync/sync-error.ts';
import type { Host, SyncWorker } from '#workers/sync-api.ts';
import { worded } from './error-wording.ts';
import { emitSyncEvent } from './events.ts';
import { protectUnsentWork } from './protect-unsent-work.ts';
import { authStore, onAuthChange } from './session/session.ts';

type Method = Parameters<SyncWorker['call']>[0];

let running: Promise<Remote<SyncWorker>> | undefined;

export async function callWorker(method: Method, args: unknown[]): Promise<unknown> {
  try {
    running ??= startWorker();
    return await (await running).call(method, args);
  } catch (error) {
    throw worded(isFailure(error) ? error : failureOf(error));
  }
}

function isFailure(error: unknown): error is Failure {
  return typeof error === 'object' && error !== null && 'code' in error && 'status' in error;
}

async function startWorker(): Promise<Remote<SyncWorker>> {
  const worker = new Worker(new URL('../../workers/sync-worker.ts', import.meta.url), {
    type: 'module',
  });
  const remote = wrap<SyncWorker>(worker);
  const auth = authStore();
  const host: Host = {
    newest: () => auth.newest(),
    begin: (data) => auth.begin(data),
    update: (refreshToken, changes) => auth.update(refreshToken, changes),
    end: (reason) => auth.end(reason),
    emit: emitSyncEvent,
  };
  try {
    await new Promise((resolve, reject) => {
      worker.addEventListener('error', reject, { once: true });
      remote.attach(proxy(host)).then(resolve, reject);
    });
  } catch (error) {
    // Its script could not be fetched. The next call tries again.
    worker.terminate();
    running = undefined;
    throw deviceError('network', error);
  }
  if (!auth.current) await auth.newest();
  keepInformed((method, ...args) => void remote.call(method, args).catch(console.warn));
  return remote;
}

function keepInformed(tell: (method: Method, ...args: unknown[]) => void): void {
  const tellVisibility = () => tell('setVisible', document.visibilityState === 'visible');
  tell('setLocale', document.documentElement.lang);
  tellVisibility();
  tell('setSession', authStore().current);
  if (!navigator.onLine) tell('networkChanged');
  onAuthChange((auth) => tell('setSession', auth));
  document.addEventListener('visibilitychange', tellVisibility);
  addEventListener('online', () => tell('networkChanged'));
  addEventListener('offline', () => tell('networkChanged'));
  protectUnsentWork();
}
