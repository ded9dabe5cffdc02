import { type BrowserContext, launch, type Page } from 'puppeteer-core';
import { test as base, PHONE } from '../support/browser.ts';
import { firefoxPath } from '../support/browser-path.ts';

/** Firefox counts as errors a socket that finds no server, and a load cut short by leaving. */
const NETWORK_NOISE = /connection to .*ws:|Failed to load .*ServiceWorker intercepted/;

interface Fixtures {
  /** A tab in a container of its own, or beside another tab. */
  openTab(beside?: BrowserContext): Promise<Page>;
}

/** Puppeteer drives the Firefox that people install. Playwright needs a patched build of its own. */
export const test = base.extend<Fixtures>({
  openTab: async ({ problems }, use, testInfo) => {
    const executablePath = firefoxPath();
    if (!executablePath) throw new Error('Install Firefox, or set FIREFOX_PATH.');
    const firefox = await launch({ browser: 'firefox', executablePath, defaultViewport: PHONE });
    console.log(await firefox.version());
    const tabs: Page[] = [];
    await use(async (beside) => {
      const page = await (beside ?? (await firefox.createBrowserContext())).newPage();
      page.setDefaultTimeout(120_000);
      page.on('pageerror', (error) => {
        if (!NETWORK_NOISE.test(String(error))) problems.push(String(error));
      });
      tabs.push(page);
      return page;
    });
    try {
      if (testInfo.status === 'passed') return;
      for (const [index, tab] of tabs.entries()) {
        if (!tab.isClosed())
          await tab.screenshot({ path: testInfo.outputPath(`tab-${index}.png`) });
      }
    } finally {
      await firefox.close();
    }
  },
});

export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForSelector('[data-interactive]');
}

export const waitForText = (page: Page, text: string) =>
  page.waitForFunction((text) => document.body.textContent.includes(text), {}, text);

export async function typeInto(page: Page, selector: string, text: string): Promise<void> {
  await page.locator(selector).click();
  await page.keyboard.type(text);
}
