import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, expect, type Page, type Worker } from '@playwright/test';
import { test as base, PHONE, watchForProblems } from './browser.ts';
import { chromiumLaunch } from './browser-launch.ts';

export const BLOCK = 2;

interface Fixtures {
  /** Chromium's own "Site settings": `test.use({ siteSettings: { cookies: BLOCK } })`. */
  siteSettings: Record<string, typeof BLOCK>;
  profile: BrowserContext;
}

/** A browser with a profile on disk: a private window has no notifications, push or installing. */
export const test = base.extend<Fixtures>({
  siteSettings: [{}, { option: true }],

  profile: async ({ server, problems, siteSettings }, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'joutia-profile-'));
    const preferences = { profile: { default_content_setting_values: siteSettings } };
    await mkdir(join(folder, 'Default'));
    await writeFile(join(folder, 'Default', 'Preferences'), JSON.stringify(preferences));
    const context = await chromium.launchPersistentContext(folder, {
      ...chromiumLaunch(),
      baseURL: server.url,
      locale: 'en-US',
      viewport: PHONE,
    });
    watchForProblems(context, problems);
    await use(context);
    await context.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },
});

/** Fires the events that a browser would, from a page that need not be the app's. */
export async function serviceWorkerEvents(page: Page, origin: string) {
  const devtools = await page.context().newCDPSession(page);
  let registrationId = '';
  devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ||= registrations[0]?.registrationId ?? '';
  });
  await devtools.send('ServiceWorker.enable');
  await expect.poll(() => registrationId).not.toBe('');
  const target = { origin, registrationId };
  return {
    push: (payload: object) =>
      devtools.send('ServiceWorker.deliverPushMessage', {
        ...target,
        data: JSON.stringify(payload),
      }),
    sync: (tag: string) =>
      devtools.send('ServiceWorker.dispatchSyncEvent', { ...target, tag, lastChance: false }),
  };
}

/**
 * Runs in a page or the service worker. It stands in for the browser's push service, handing out
 * the given subscription, and records the badge, which no test can read from the system.
 */
export function standInForTheSystem(subscription: PushSubscriptionJSON): void {
  if (!isSecureContext) return; // about:blank
  const storage = globalThis.localStorage ?? {};
  const held = () =>
    storage.subscribedWith && {
      endpoint: subscription.endpoint,
      options: { applicationServerKey: new Uint8Array(JSON.parse(storage.subscribedWith)).buffer },
      toJSON: () => subscription,
      unsubscribe: async () => delete storage.subscribedWith,
    };
  Object.assign(PushManager.prototype, {
    getSubscription: async () => held() ?? null,
    async subscribe({ applicationServerKey }) {
      storage.subscribedWith = JSON.stringify([...applicationServerKey]);
      return held();
    },
  });
  const setAppBadge = async (badge: number) => void Object.assign(globalThis, { badge });
  Object.assign(navigator, { setAppBadge, clearAppBadge: () => setAppBadge(0) });
}

export const badgeOf = (where: Page | Worker) => where.evaluate('globalThis.badge');

export function shownAlerts(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const alerts = await (await navigator.serviceWorker.ready).getNotifications();
    return alerts.map(({ title, body }) => `${title}: ${body}`).sort();
  });
}
