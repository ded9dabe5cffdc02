import { OUTBOX_SYNC_TAG } from '#domain/storage-keys.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { onSyncEvent } from './events.ts';

type WithBackgroundSync = ServiceWorkerRegistration & {
  sync?: { register(tag: string): Promise<void> };
};

/** Background sync starts at once when online, and would send everything a second time. */
const PAGE_HEAD_START_MS = 5 * SECOND_MS;

async function askForBackgroundSync(): Promise<void> {
  const registration: WithBackgroundSync | undefined =
    await navigator.serviceWorker?.getRegistration();
  if (registration?.active) await registration.sync?.register(OUTBOX_SYNC_TAG);
}

/** Has the browser keep the outbox, and send it should the app be closed first. */
export function protectUnsentWork(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const handOver = () => {
    clearTimeout(timer);
    timer = undefined;
    askForBackgroundSync().catch(console.warn);
  };
  onSyncEvent('queued', () => {
    clearTimeout(timer);
    if (document.hidden || !navigator.onLine) handOver();
    else timer = setTimeout(handOver, PAGE_HEAD_START_MS);
  });
  document.addEventListener('visibilitychange', () => document.hidden && timer && handOver());

  // Firefox puts this question to the user, so it waits until there is something to keep.
  const stopListening = onSyncEvent('queued', () => {
    stopListening();
    navigator.storage?.persist?.().catch(console.warn);
  });
}
