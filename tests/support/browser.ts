import { AxeBuilder } from '@axe-core/playwright';
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import type { Role } from '#domain/users/roles.ts';
import { type Account, createAccount, signIn } from './browser-accounts.ts';
import { ServerProcess } from './browser-server.ts';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };
/** With motion, since what lies under a second tap depends on it. */
export const TOUCH = { hasTouch: true, isMobile: true, reducedMotion: 'no-preference' } as const;

interface Fixtures {
  /** Settings for the server: `test.use({ settings: { MODERATION: 'all' } })`. */
  settings: Record<string, string>;
  server: ServerProcess;
  /** Uncaught errors and policy violations in any page. The test fails unless it ends empty. */
  problems: string[];
  account(username: string, role?: Role): Promise<Account>;
  /**
   * A page in a browser of its own: an English phone unless told otherwise, logged in `as`.
   * Caching the app and drawing motion take seconds, so a test that needs either asks for it.
   */
  openBrowser(options?: BrowserContextOptions & { as?: Account }): Promise<Page>;
}

export function watchForProblems(context: BrowserContext, problems: string[]): void {
  context.on('weberror', (failure) => problems.push(failure.error().stack ?? `${failure.error()}`));
  context.on('console', (message) => {
    if (/Content Security Policy|@formatjs\/intl Error/.test(message.text())) {
      problems.push(message.text());
    }
  });
}

export const test = base.extend<Fixtures>({
  settings: [{}, { option: true }],

  server: async ({ settings }, use, testInfo) => {
    const server = await ServerProcess.create(settings);
    // It lives too short a time for the optimising compiler, a quarter of its start, to pay.
    server.nodeFlags = ['--no-opt'];
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
    if (testInfo.status !== 'passed') await testInfo.attach('server', { body: server.output });
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  problems: async ({}, use) => {
    const problems: string[] = [];
    await use(problems);
    expect(problems, 'errors in the pages').toEqual([]);
  },

  account: ({ server }, use) => use((username, role) => createAccount(server, username, role)),

  openBrowser: async ({ browser, server, problems }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async ({ as, ...options } = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        locale: 'en-US',
        viewport: PHONE,
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      watchForProblems(context, problems);
      const page = await context.newPage();
      if (as) await signIn(page, options.baseURL ?? server.url, as);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Opens an address and waits until its buttons work: server-rendered HTML shows before they do. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator('[data-interactive]').waitFor();
}

/** Resolves once the service worker has the app cached and controls the page. */
export async function readyForOffline(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), {
      timeout: 90_000,
    })
    .toBe(true);
}

export async function expectAccessible(page: Page, onlyRules?: string[]): Promise<void> {
  const rules = onlyRules
    ? { runOnly: onlyRules }
    : { rules: { 'target-size': { enabled: true } } };
  const { violations } = await new AxeBuilder({ page })
    .options({ ...rules, resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, `accessibility of ${page.url()}`).toEqual([]);
}

/** How many rows a table of the device's database holds. */
export const countStored = (page, table: string) =>
  page.evaluate(async (table) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('joutia-device'));
    return result(db.transaction(table).objectStore(table).count()).finally(() => db.close());
  }, table);
