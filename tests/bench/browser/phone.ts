import { type Browser, chromium, type Page } from '@playwright/test';
import { diceOf } from '../../simulation/dice.ts';
import { type Account, createAccount } from '../../support/browser-accounts.ts';
import { chromiumPath } from '../../support/browser-path.ts';
import type { ServerProcess } from '../../support/browser-server.ts';
import { formWith, inventPhoto } from '../ads/files.ts';
import { inventAd } from '../ads/invent-ad.ts';

export const SLOW_NETWORK = { bytesPerSecond: 1_600_000 / 8, roundTripMs: 150 };
const ADS = 30;

export async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>) {
  const browser = await chromium.launch({ channel: 'chromium', executablePath: chromiumPath() });
  return work(browser).finally(() => browser.close());
}

/** A phone that has never seen the site. */
export async function newPhone(browser: Browser): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    locale: 'fr-FR',
  });
  context.setDefaultTimeout(120_000);
  return context.newPage();
}

/** More than a page of live ads, each with a photo of its own. */
export async function postAdsWithPhotos(server: ServerProcess) {
  const seller: Account = await createAccount(server, 'seller', 'admin');
  const dice = diceOf(ADS);
  const ads = [];
  for (let seed = 0; ads.length < ADS && seed < 2 * ADS; seed++) {
    const photo = await seller.api(
      'POST',
      '/photos',
      formWith(await inventPhoto(seed), 'photo.jpg'),
    );
    const ad = await seller.postListing({ ...inventAd(dice), photos: [photo.id] });
    if (ad.status === 'approved') ads.push(ad);
  }
  return ads;
}
