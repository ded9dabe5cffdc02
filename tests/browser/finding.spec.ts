import { expect, type Page } from '@playwright/test';
import { DESKTOP, readyForOffline, test, visit } from '../support/browser.ts';

const FRIDGE = { title: 'Réfrigérateur Beko', category: 'appliances', price: 2500 };
const cards = (page: Page) => page.getByRole('article');

test('a buyer hears of a price drop and of a new match, which an admin’s synonym widens', async ({
  account,
  openBrowser,
}) => {
  const [seller, buyer] = [await account('seller'), await account('buyer')];
  const fridge = await seller.postListing(FRIDGE);
  await seller.postListing({ title: 'Kouchtanga en noyer' });
  const page = await openBrowser({ as: buyer });

  await test.step('a favourite gets cheaper and a saved search finds a new ad', async () => {
    await visit(page, '/browse?q=frigo');
    await page.getByRole('button', { name: /^Favourite: / }).click();
    await page.getByRole('button', { name: 'Save search' }).click();
    await expect.poll(() => buyer.api('GET', '/favourites')).toHaveLength(1);
    await expect.poll(() => buyer.api('GET', '/saved-searches')).toHaveLength(1);
    await seller.api('PATCH', `/listings/${fridge.id}`, { price: 2000 });
    await seller.postListing({ ...FRIDGE, title: 'Tlaja n9iya' });
    await visit(page, '/notifications');
    await expect(page.getByRole('main')).toContainText(/is now 2,000/);
    await page.getByRole('main').getByText('A new ad matches your search').click();
    await expect(page.getByRole('main')).toContainText('Tlaja n9iya');
  });

  await test.step('a word that an admin adds finds its synonym at once', async () => {
    await visit(page, '/browse?q=zarbouta');
    await expect(page.getByText('No ad matches')).toBeVisible();
    const admin = await openBrowser({
      as: await account('boss', 'admin'),
      viewport: DESKTOP,
    });
    await visit(admin, '/admin?tab=words');
    await admin.getByLabel('Words, separated by commas').fill('zarbouta, kouchtanga');
    await admin.keyboard.press('Enter');
    await expect(admin.getByText('zarbouta = kouchtanga')).toBeVisible();
    await page.reload();
    await expect(cards(page)).toHaveText([/Kouchtanga/]);
  });
});

test('a page loads the lexicon only to search offline', async ({ account, openBrowser }) => {
  await (await account('seller')).postListing(FRIDGE);
  const page = await openBrowser({ serviceWorkers: 'allow' });
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  const hasLexicon = async () => (await Promise.all(scripts)).some((it) => it.includes('tellaja'));

  await visit(page, '/browse?q=frigo');
  await expect(cards(page)).toHaveCount(1);
  await readyForOffline(page);
  expect(await hasLexicon()).toBe(false);

  await page.context().setOffline(true);
  await page.getByRole('combobox', { name: 'Search ads' }).fill('talaja');
  await page.keyboard.press('Enter');
  await expect(page.getByText('the ads already seen on this device')).toBeVisible();
  await expect(cards(page)).toHaveCount(1);
  expect(await hasLexicon()).toBe(true);
});
