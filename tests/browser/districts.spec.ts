import { expect } from '@playwright/test';
import { expectAccessible, readyForOffline, test, visit } from '../support/browser.ts';
import { chooseCategory } from '../support/sell-form.ts';

test('an ad written offline keeps its district, though its category is merged meanwhile', async ({
  account,
  openBrowser,
}) => {
  const admin = await account('admin', 'admin');
  const flat = {
    title: 'Appartement lumineux',
    price: 900_000,
    category: 'apartments',
    city: 'casablanca',
  };
  await admin.api('POST', '/listings', { ...flat, district: 'Oasis' });
  await admin.api('POST', '/listings', { ...flat, title: 'Studio calme', district: 'Gauthier' });
  const page = await openBrowser({ as: admin, serviceWorkers: 'allow' });
  await visit(page, '/sell');
  await readyForOffline(page);
  await page.context().setOffline(true);
  await page.reload();

  await page.getByLabel('Title').fill('Chambre au calme');
  await chooseCategory(page, 'property', 'flatshares');
  await page.getByLabel('City').fill('Maarif');
  await page.getByRole('button', { name: 'Casablanca, Maârif' }).click();
  await expect(page.getByLabel('District')).toHaveValue('Maârif');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Post my ad' }).click();
  await expect(page.getByText('Saved on this device')).toBeVisible();
  await admin.api('POST', '/admin/categories/flatshares/merge', { into: 'apartments' });
  await page.context().setOffline(false);
  await expect.poll(() => admin.api('GET', '/listings?category=apartments')).toHaveLength(3);

  const guest = await openBrowser();
  await guest.setViewportSize({ width: 1280, height: 800 });
  await visit(guest, '/browse?city=casablanca');
  const districts = guest.getByRole('group', { name: 'Districts' });
  await districts.getByRole('link', { name: 'Maârif (1)' }).click();
  await districts.getByRole('link', { name: 'Oasis (1)' }).click();
  await expect(guest.getByRole('article')).toHaveText([/Casablanca, Maârif/, /Casablanca, Oasis/]);
});
