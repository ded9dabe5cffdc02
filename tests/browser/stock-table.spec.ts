import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DESKTOP, expectAccessible, test, visit } from '../support/browser.ts';

test('a shop finds, reprices and pauses its stock offline, and learns what could not be done', async ({
  server,
  account,
  openBrowser,
}) => {
  const shop = await account('garage');
  const file = join(server.dataDir, 'stock.csv');
  const lines = Array.from(
    { length: 130 },
    (_, n) => `${n < 110 ? 'Lampe' : 'Tapis'} numéro ${n},${100 + n},fes`,
  );
  await writeFile(file, ['title,price,city', ...lines].join('\n'));
  await server.command('import', file, '--owner', shop.email);
  const online = () => shop.api('GET', `/listings?seller=${shop.user.id}&sort=price_asc&limit=100`);
  const [cheapest] = await online();

  const page = await openBrowser({ as: shop, viewport: DESKTOP, serviceWorkers: 'allow' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const firstRow = page.locator('tbody tr').first();
  await visit(page, '/dashboard');
  await expect(page.getByText('1 to 50 of 130')).toBeVisible();
  await page.context().setOffline(true);

  await button('Price').click();
  await button('Price').click();
  await expect(firstRow).toContainText('Tapis numéro 129');
  await firstRow.getByRole('button', { name: /^Change the price/ }).click();
  await page.keyboard.type('abc\n');
  await expect(firstRow.getByRole('alert')).toBeVisible();
  await firstRow.getByLabel('Price').fill('1 500 dh');
  await page.keyboard.press('Enter');
  await expect(firstRow).toContainText('1,500 DH');

  await page.getByRole('searchbox', { name: 'Search by title or reference' }).fill('LAMPE numero');
  await expect(page.getByText('1 to 50 of 110')).toBeVisible();
  await page.getByLabel('Select this page').check();
  await button('Select all 110').click();
  await expectAccessible(page);
  await page
    .getByRole('region', { name: 'Selected ads' })
    .getByRole('button', { name: 'Pause' })
    .click();
  await button('Pause 110 ads').dblclick();
  await expect(button('Offline (110)')).toBeVisible();

  await shop.api('POST', `/listings/${cheapest.id}/status`, { status: 'sold' });
  await page.context().setOffline(false);
  await button('Show them').click();
  await expect(page.locator('tbody tr')).toHaveText([
    /Lampe numéro 0.*Not paused. The ad is marked as sold./,
  ]);
  await expect.poll(online).toHaveLength(20);
  expect((await online()).at(-1)).toMatchObject({ title: 'Tapis numéro 129', price: 1500 });
  await button('Dismiss').click();
  await expect(page.getByText('None of your ads matches')).toBeVisible();
});
