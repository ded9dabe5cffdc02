import { expect } from '@playwright/test';
import { ROUTES } from '#src/app/routes.ts';
import { test, visit } from '../support/browser.ts';
import { translatePage } from '../support/translate-page.ts';

test('a translated page logs in with a pasted address, and every route’s texts still change', async ({
  account,
  openBrowser,
}) => {
  const admin = await account('nadia', 'admin');
  const ad = await admin.postListing();
  const page = await openBrowser();
  const main = page.getByRole('main');
  // What the app wrote, without what the translator made of it.
  const words = async () => (await main.textContent()).replace(/[‹›]/g, '');
  async function choose(language) {
    await page.locator(`a[lang^=${language}]`).first().dispatchEvent('click');
    await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
  }

  await visit(page, '/login');
  await translatePage(page);
  await page.locator('[name=email]').fill(`\u200f${admin.email}\u200e`);
  await page.locator('[name=password]').fill(admin.password);
  await main.getByRole('button', { name: '‹Log in›' }).click();
  await page.waitForURL('/browse');

  for (const { path } of ROUTES.filter(({ access }) => access !== 'guestOnly')) {
    await test.step(path, async () => {
      const address = path.replace(':id', path.startsWith('/sellers') ? admin.user.id : ad.id);
      await page.evaluate((to) => history.pushState(null, '', to), address);
      await expect(page.locator('div[class*=progress], main [class*=skeleton]')).toHaveCount(0);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('‹');
      await choose('ar');
      await expect.poll(words).toMatch(/\p{Script=Arabic}{3} \p{Script=Arabic}/u);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('‹');
      await choose('en');
      await expect.poll(words).not.toMatch(/\p{Script=Arabic}{3} \p{Script=Arabic}/u);
      expect(await words()).not.toContain('Internal Server Error');
    });
  }
});

test('a spaced number keeps its order in an Arabic field, and is stored as typed', async ({
  account,
  openBrowser,
}) => {
  const seller = await account('seller');
  const { id } = await seller.postListing();
  const page = await openBrowser({ as: seller, locale: 'ar-MA' });
  await visit(page, `/listings/${id}/edit`);
  const title = page.locator('[name=title]');
  await title.fill('طاولة 4 00 درهم');
  await title.evaluate((field) => field.setSelectionRange(8, 8));
  await title.pressSequentially('5');
  // A no-break space is what holds two groups of digits together in right-to-left text.
  await expect(title).toHaveValue('طاولة 4\u00a0500 درهم');
  expect(await title.evaluate((field) => field.selectionStart)).toBe(9);

  const description = page.locator('[name=description]');
  await description.fill('رقمي ');
  await description.pressSequentially('06-12-34-56-79');
  await description.press('Backspace');
  await description.pressSequentially('8 شكرا');
  await expect(description).toHaveValue('رقمي \u202d06-12-34-56-78\u202c شكرا');
  await title.press('Enter');
  await expect
    .poll(() => seller.api('GET', `/listings/${id}`))
    .toMatchObject({ title: 'طاولة 4 500 درهم', description: 'رقمي 06-12-34-56-78 شكرا' });
});
