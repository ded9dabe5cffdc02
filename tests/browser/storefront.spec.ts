import { expect } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible, readyForOffline, test, visit } from '../support/browser.ts';

const JPEG = await sharp({ create: { width: 900, height: 300, channels: 3, background: 'peru' } })
  .jpeg()
  .toBuffer();

test('a shop opens its storefront offline, and a buyer searches it and is answered', async ({
  account,
  openBrowser,
}) => {
  const [dealer, buyer] = [await account('atlas'), await account('karim')];
  const lamp = await dealer.postListing({ title: 'Lampe en cuivre', price: 200 });
  await dealer.postListing({ title: 'Lampe en verre', price: 800 });
  await dealer.postListing({ title: 'Tapis rouge' });
  await buyer.postListing({ title: 'Lampe en papier', price: 100 });
  await dealer.api('PATCH', '/users/profile', { showPhone: true });

  const shop = await openBrowser({ as: dealer, serviceWorkers: 'allow' });
  await visit(shop, '/my-shop');
  await readyForOffline(shop);
  await shop.getByLabel('Name of the shop').fill('Dar Zéllige');
  await shop.context().setOffline(true);
  const cover = shop.getByRole('group', { name: 'Cover photo' });
  await cover
    .locator('input')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: JPEG });
  await expect(cover.getByRole('img')).toBeVisible();
  await shop.getByLabel('Description').fill('Lamps and cocaine');
  await shop.getByLabel('Street address').fill('12 rue des Consuls');
  await shop.getByRole('checkbox', { name: 'Monday' }).check();
  await shop.getByRole('button', { name: 'Save the storefront' }).dblclick();
  await shop.getByLabel('Reply 1', { exact: true }).fill('We deliver in town');
  await shop.getByRole('button', { name: 'Save the replies' }).click();
  await shop.getByLabel('When to send it').selectOption('always');
  await shop.getByLabel('Message', { exact: true }).fill('Back at nine');
  await shop.getByRole('button', { name: 'Save the away message' }).click();
  await expect(shop.getByText('Kept on this device')).toHaveCount(3);

  await shop.context().setOffline(false);
  await expect(shop.getByLabel('Description')).toHaveAccessibleDescription(/is not allowed/);
  await shop.getByLabel('Description').fill('Lamps and carpets');
  await shop.getByRole('button', { name: 'Save the storefront' }).click();
  await expect(shop.getByText('Saved.')).toHaveCount(3);

  const page = await openBrowser({ as: buyer });
  const html = await (await page.request.get('/shop/dar-zellige')).text();
  expect(html).toMatch(/og:image" content="[^"]+preview.jpg/);
  expect(html).toMatch(/"@type":"Store".+"dayOfWeek":"Monday"/);
  expect(html).toContain('Tapis rouge');
  expect(html).not.toContain('612345678');

  await visit(page, `/listings/${lamp.id}`);
  await page.getByRole('link', { name: /Visit the shop/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dar Zéllige');
  await page.getByRole('button', { name: 'Call' }).click();
  await expect(page.getByRole('dialog')).toContainText('06 12 34 56 78');
  await page.keyboard.press('Escape');
  expect((await dealer.api('GET', '/users/stats')).at(-1).calls).toBe(1);
  await page.getByRole('searchbox', { name: 'Search in this shop' }).fill('lampe');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toHaveCount(2);
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByRole('dialog').getByLabel('Max').fill('500');
  await page.getByRole('button', { name: 'Show 1' }).click();
  await expect(page).toHaveURL('/shop/dar-zellige?maxPrice=500&q=lampe');
  await expect(page.getByRole('article')).toHaveText([/Lampe en cuivre/]);

  await visit(page, `/messages?listing=${lamp.id}`);
  await page.getByRole('textbox').fill('Salam');
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(page.locator('[data-message]').last()).toHaveText(/Back at nine.*Automatic reply/);

  await visit(shop, `/messages?listing=${lamp.id}`);
  await expect(shop.locator('[data-message]')).toHaveCount(2);
  await shop.context().setOffline(true);
  await shop.getByRole('button', { name: 'We deliver in town' }).click();
  await shop.getByRole('button', { name: 'Send', exact: true }).click();
  await shop.context().setOffline(false);
  await expect(page.locator('[data-message]').last()).toContainText('We deliver in town');
});

test('the operator sees a visitor once, and answers a missed search with a synonym', async ({
  account,
  openBrowser,
  server,
}) => {
  const admin = await account('nadia', 'admin');
  await admin.postListing({ title: 'Lampe en cuivre' });
  const total = async () => (await admin.api('GET', '/admin/figures')).total;
  const page = await openBrowser({ as: admin, serviceWorkers: 'allow' });
  await visit(page, '/browse?q=zzyzx');
  await expect.poll(total).toMatchObject({ visitors: 1, searches: 1 });
  for (const browser of ['B', 'C']) {
    await fetch(`${server.url}/browse?q=zzyzx`, { headers: { 'user-agent': browser } });
  }

  // The next day, as the device sees it, the app starts from the service worker's shell.
  await readyForOffline(page);
  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await visit(page, '/help');
  await expect.poll(total).toMatchObject({ visitors: 2, searches: 3 });

  await visit(page, '/admin?tab=figures');
  await expect(page.getByRole('figure', { name: 'Visitors 2' })).toBeVisible();
  await expect(page.getByText('Revenue')).toHaveCount(0);
  await page.getByLabel('Synonym of “zzyzx”').fill('lampe');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add the synonym' }).dblclick();
  await expect(page.getByText('No search has come up empty')).toBeVisible();
  expect(await admin.api('GET', '/admin/synonyms')).toMatchObject([{ words: ['zzyzx', 'lampe'] }]);
});
