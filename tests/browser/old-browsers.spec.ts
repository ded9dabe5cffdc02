import { expect, type Page } from '@playwright/test';
import { test, visit } from '../support/browser.ts';

/** Chromium skips a misspelt rule or selector, as an old browser skips one that it does not know. */
function misspellInStyles(page: Page, word: string) {
  return page.route('**/*.css', async (route) => {
    const sheet = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/css', body: sheet.replaceAll(word, `${word}x`) });
  });
}

test('without native popovers, a menu opens, acts and closes', async ({ openBrowser, account }) => {
  const seller = await account('karim');
  await seller.postListing();
  const page = await openBrowser({ as: seller });
  await misspellInStyles(page, ':popover-open');
  await page.addInitScript(() => {
    delete HTMLElement.prototype.togglePopover;
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name !== 'popover') setAttribute.call(this, name, value);
    };
  });
  await visit(page, '/dashboard');
  const opener = page.locator('main [popovertarget]');
  const item = page.getByRole('button', { name: 'Delete' });
  await expect(opener).toBeVisible();
  await expect(item).toBeHidden();

  const waysOut = [
    () => page.keyboard.press('Escape'),
    () => opener.click(),
    () => page.mouse.click(2, 200),
  ];
  for (const leave of waysOut) {
    await opener.click();
    await expect(item).toBeInViewport({ ratio: 1 });
    await leave();
    await expect(item).toBeHidden();
  }
  await opener.click();
  await item.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(item).toBeHidden();
});

test('a menu closes on a tap outside, even if the browser leaves it open', async ({
  openBrowser,
}) => {
  const page = await openBrowser();
  await visit(page, '/');
  await page.locator('header [popovertarget]').click();
  await expect(page.getByText('Français')).toBeVisible();
  // The browser's own dismissal ignores an event that a script made.
  await page.getByRole('main').dispatchEvent('pointerdown');
  await expect(page.getByText('Français')).toBeHidden();
});

test('an older browser reads ads, and is told why it can do no more', async ({
  openBrowser,
  account,
}) => {
  const { title } = await (await account('karim')).postListing();
  const page = await openBrowser({ locale: 'fr-FR' });
  const notice = page.getByText(/trop ancien.*iOS 15\.4 ou Chrome 100/);
  await visit(page, '/login');
  await expect(notice).toBeHidden();

  await misspellInStyles(page, '@layer');
  await page.addInitScript(() => delete window.CSSLayerBlockRule);
  await page.goto('/login');
  await notice.getByRole('link').click();
  await page.getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(notice).toBeInViewport();
  await expect(page.locator('[data-interactive]')).toHaveCount(0);
});
