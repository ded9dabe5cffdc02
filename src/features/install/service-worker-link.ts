import { navigate } from 'wouter/use-browser-location';
import { type PageQuestion, TAKE_OVER } from '#domain/push/worker-messages.ts';
import { HOUR_MS, SECOND_MS } from '#domain/timing.ts';
import { createStore } from '#src/ui/store.ts';

const IDLE_WAIT_MS = 2 * SECOND_MS;
const UPDATE_CHECK_MS = HOUR_MS;

/** Whether the app can open without a network. */
export const offlineReadiness = createStore<'preparing' | 'ready' | 'unavailable'>('preparing');
export const updateWaits = createStore(false);

let started: Promise<ServiceWorkerRegistration | undefined> | undefined;
let reloadWanted = false;

/** Registers the service worker once, and gives it when it is active. Undefined if there is none. */
export function serviceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  started ??= start()
    .catch((error) => void console.warn('The service worker could not start', error))
    .then((registration) => {
      offlineReadiness.set(registration ? 'ready' : 'unavailable');
      if (!registration) started = undefined;
      return registration;
    });
  return started;
}

async function start(): Promise<ServiceWorkerRegistration | undefined> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return undefined;
  const container = navigator.serviceWorker;
  container.onmessage = answerQuestion;
  let wasControlled = Boolean(container.controller);
  container.oncontrollerchange = () => {
    if (!wasControlled) keepPhotosOnScreen();
    else if (reloadWanted && !isTyping()) location.reload();
    else updateWaits.set(true);
    wasControlled = true;
  };

  const known = await container.getRegistration();
  if (!known?.active) await pageIsIdle();
  const registration = known?.active ? known : await container.register('/sw.js');
  if (!registration.active) await reaches(registration.installing, 'activated');
  watchForUpdates(registration);
  return registration;
}

/** Precaching must not compete with the page that the visitor came for. */
async function pageIsIdle(): Promise<void> {
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve, { once: true }));
  }
  await new Promise((resolve) => {
    if ('requestIdleCallback' in window) requestIdleCallback(resolve, { timeout: IDLE_WAIT_MS });
    else setTimeout(resolve, IDLE_WAIT_MS);
  });
}

function reaches(worker: ServiceWorker | null, state: ServiceWorkerState): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!worker) return resolve();
    worker.addEventListener('statechange', () => {
      if (worker.state === state) resolve();
      if (worker.state === 'redundant') reject(new Error('The app’s files could not be stored.'));
    });
  });
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const offerOnceInstalled = () =>
    reaches(registration.installing, 'installed').then(() => {
      if (registration.waiting) updateWaits.set(true);
    }, console.warn);
  void offerOnceInstalled();
  registration.addEventListener('updatefound', offerOnceInstalled);
  // The browser looks for a new version when a page loads, which an installed app may not do for days.
  setInterval(() => registration.update().catch(console.warn), UPDATE_CHECK_MS);
}

/** Only the tab that asks reloads. The others keep their version, and go on offering the new one. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await serviceWorker())?.waiting;
  if (!waiting) return location.reload();
  reloadWanted = true;
  waiting.postMessage(TAKE_OVER);
}

/** Taking over can be slow, and the person may have gone back to a field meanwhile. */
function isTyping(): boolean {
  const focused = document.activeElement;
  const isField = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
  return isField && focused.value !== '';
}

function answerQuestion({ data, ports }: MessageEvent<PageQuestion>): void {
  if (data.open) navigate(data.open);
  ports[0]?.postMessage(location.href);
}

/** They loaded before the service worker was there. The HTTP cache answers, so this costs no data. */
function keepPhotosOnScreen(): void {
  for (const { currentSrc } of document.images) {
    if (currentSrc.startsWith(`${location.origin}/photos/`)) fetch(currentSrc).catch(console.warn);
  }
}
