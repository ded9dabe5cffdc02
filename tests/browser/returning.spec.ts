import { expect, type Page } from '@playwright/test';
import { LISTINGS_PER_PAGE, MAX_SAVED_SEARCHES } from '#domain/limits.ts';
import { test, visit } from '../support/browser.ts';
import type { Account } from '../support/browser-accounts.ts';

const ADS = LISTINGS_PER_PAGE + 2;
const cards = (page: Page) => page.getByRole('article');
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

/** Chair N costs N times 100 DH. */
async function stock(seller: Account) {
  const ids: string[] = [];
  for (let n = 1; n <= ADS; n++) {
    const description = `Model ${n}.\n`.repeat(30);
    ids[n] = (await seller.postListing({ title: `Chair ${n}`, description, price: n * 100 })).id;
  }
  return ids;
}

test('Back and Forward return to each place, and show no ad that has gone', async ({
  account,
  openBrowser,
}) => {
  const seller = await account('seller');
  const ids = await stock(seller);
  const page = await openBrowser();
  const places: number[] = [];
  async function leaveBy(target, title: string) {
    await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    places.push(await scrolled(page));
    await target.dispatchEvent('click');
    await expect(heading(page)).toHaveText(title);
  }
  async function goBack(title: string) {
    await page.goBack();
    await expect(heading(page)).toHaveText(title);
    const place = places.pop();
    expect(place).toBeGreaterThan(0);
    await expect.poll(() => scrolled(page)).toBe(place);
  }

  await visit(page, '/browse');
  await expect.poll(() => page.evaluate(() => 'list' in history.state)).toBe(true);
  await leaveBy(link(page, 'Chair 9'), 'Chair 9');
  await leaveBy(page.locator('a[href^="/sellers/"]').first(), 'seller');
  await leaveBy(link(page, 'Chair 9'), 'Chair 9');
  await page.reload();
  await expect(button(page, 'Back')).toBeVisible();
  await goBack('seller');
  await goBack('Chair 9');
  await expect(button(page, 'Back')).toBeVisible();

  await seller.api('POST', `/listings/${ids[9]}/status`, { status: 'deactivated' });
  await page.goBack();
  await expect(link(page, 'Chair 8')).toBeInViewport();
  await expect(link(page, 'Chair 9')).toHaveCount(0);
  await page.goForward();
  await expect(heading(page)).toHaveText('This ad is not online');

  await test.step('an address that cannot be decoded is a page not found', async () => {
    expect((await page.goto('/listings/%E0%A4%A'))?.status()).toBe(404);
    await page.locator('[data-interactive]').waitFor();
    await expect(page.getByText('Page not found: /listings/%E0%A4%A')).toBeVisible();
  });

  await test.step('the install offer leaves the footer free', async () => {
    await visit(page, '/browse');
    await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
    const offer = page.getByRole('complementary');
    await expect(offer).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: 'instant' }));
    const [box, footer] = [
      await offer.boundingBox(),
      await page.getByRole('contentinfo').boundingBox(),
    ];
    expect(box.y + box.height).toBeLessThanOrEqual(footer.y);
  });
});

test('a list says what is known while it is typed, offline or failing', async ({
  account,
  openBrowser,
}) => {
  await stock(await account('seller'));
  const page = await openBrowser();
  const failing = (answer) => page.context().route('**/api/listings?*', answer);

  await visit(page, '/browse');
  await button(page, 'Filters').click();
  await page.getByRole('dialog').getByLabel('Maximum').fill('500');
  await button(page, 'Show 5 ads').click();
  await expect(cards(page)).toHaveCount(5);

  const box = page.getByRole('combobox', { name: 'Search ads' });
  await box.fill('chair');
  await box.press('Enter');
  await expect(page).toHaveURL('/browse?maxPrice=500&q=chair');

  await page.getByRole('link', { name: /^Remove filter/ }).click();
  await link(page, 'Next page').click();
  await expect(cards(page)).toHaveCount(2);
  await link(page, 'Previous').click();
  await expect(cards(page)).toHaveCount(LISTINGS_PER_PAGE);
  const second = await link(page, 'Next page').getAttribute('href');
  await failing((route) => route.abort());
  await page.evaluate((path) => history.pushState(null, '', path), second);
  await expect(page.getByText('No connection: these are the ads')).toBeVisible();
  await expect(cards(page).getByRole('link')).toHaveText(['Chair 2', 'Chair 1']);

  await failing((route) =>
    route.fulfill({ status: 500, json: { message: 'Broken', code: 'internal' } }),
  );
  await box.fill('piano');
  await box.press('Enter');
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(page.getByText(/No ad .*matches/)).toHaveCount(0);
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('No ad matches')).toBeVisible();
});

test('a guest’s search is saved by the login, up to the limit', async ({
  account,
  openBrowser,
}) => {
  const buyer = await account('buyer');
  for (let n = 1; n < MAX_SAVED_SEARCHES; n++) {
    await buyer.api('POST', '/saved-searches', { query: `maxPrice=${n}` });
  }
  const page = await openBrowser();
  await visit(page, '/browse?q=piano');
  await button(page, 'Save search').click();
  await page.getByLabel('Email').fill(buyer.email);
  await page.getByLabel('Password', { exact: true }).fill(buyer.password);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Saved')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => buyer.api('GET', '/saved-searches')).toHaveLength(MAX_SAVED_SEARCHES);

  await visit(page, '/browse?q=violin');
  await button(page, 'Save search').click();
  await expect(page.getByText('You can save up to 50 searches')).toBeVisible();
  await expect(page.getByText('Search saved')).toHaveCount(0);
});
