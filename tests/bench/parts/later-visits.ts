import type { Page } from '@playwright/test';
import { createAccount, signIn } from '../../support/browser-accounts.ts';
import { newPhone, postAdsWithPhotos, withBrowser } from '../browser/phone.ts';
import { slowCpu } from '../browser/slow-cpu.ts';
import { NETWORKS, startLink } from '../browser/slow-link.ts';
import { timeTap } from '../browser/time-tap.ts';
import { options } from '../options.ts';
import { judge, median, printTable } from '../report.ts';
import { withServer } from '../server.ts';

const CONVERSATIONS = 20;
const SAMPLES_PER_ROUND = 3;
const SETTLE_MS = 500;

/** Runs in every new page: notes the frame that first draws a conversation. */
function watchForInbox() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-conversation]')) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.inboxAt = performance.now()));
  }).observe(document, { childList: true, subtree: true });
}

async function timeInbox(page: Page, link, network: string): Promise<number> {
  await page.goto('about:blank');
  link.use(network);
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(`${link.url}/messages`, { waitUntil: 'commit' });
  return (await page.waitForFunction(() => window.inboxAt, null, { polling: 200 })).jsonValue();
}

/** The list arrives on the fast network, so that only the tap is left to the one measured. */
async function timeAd(page: Page, link, network: string, ad) {
  link.use('fast');
  await page.goto(`${link.url}/browse`);
  await page.locator('[data-interactive]').waitFor();
  const card = page.locator(`a[href="/listings/${ad.id}"]`).first();
  await card.scrollIntoViewIfNeeded();
  await page.waitForTimeout(SETTLE_MS);
  link.use(network);
  const picture = `a[href="${ad.photos[0].url}"] img`;
  const [words, photo] = await timeTap(page, card, ['h1', ad.title], [picture]);
  return { words, photo };
}

async function measure(page: Page, link, ads) {
  await page.goto(`${link.url}/messages`);
  await page.locator('[data-conversation]').first().waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
  await page.addInitScript(watchForInbox);
  await slowCpu(page);
  await timeInbox(page, link, 'fast');

  const times = Object.fromEntries(NETWORKS.map((network) => [network, { inbox: [], ad: [] }]));
  for (let sample = 0; sample < options.rounds * SAMPLES_PER_ROUND; sample++) {
    for (const network of NETWORKS) times[network].inbox.push(await timeInbox(page, link, network));
  }
  const unopened = [...ads];
  for (
    let round = 0;
    round < Math.min(options.rounds, CONVERSATIONS / NETWORKS.length - 1);
    round++
  ) {
    for (const network of NETWORKS)
      times[network].ad.push(await timeAd(page, link, network, unopened.pop()));
  }
  const row = ({ inbox, ad }) => ({
    'start to inbox': median(inbox),
    'tap to title and price': median(ad.map(({ words }) => words)),
    'tap to picture': median(ad.map(({ photo }) => photo)),
  });
  return Object.fromEntries(NETWORKS.map((network) => [network, row(times[network])]));
}

export function benchLaterVisits() {
  return withServer({ RATE_LIMITS: 'off' }, async (server) => {
    const ads = await postAdsWithPhotos(server);
    const buyer = await createAccount(server, 'buyer');
    for (const { id } of ads.slice(0, CONVERSATIONS)) {
      await buyer.api('POST', '/messages', { listingId: id, content: 'Salam, wach ba9i?' });
    }
    const link = await startLink(server.port);
    const rows = await withBrowser(async (browser) => {
      const page = await newPhone(browser);
      await signIn(page, link.url, buyer);
      return measure(page, link, ads);
    }).finally(link.close);

    printTable('Later visits on a slow phone, by network, median ms', rows);
    for (const network of ['slow', 'none']) {
      const ratio = rows[network]['start to inbox'] / rows.fast['start to inbox'];
      judge(`later visits: inbox with network "${network}" over "fast"`, ratio, { atMost: 1.1 });
    }
  });
}
