import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { DAY_MS } from '#domain/timing.ts';
import { DESKTOP, expectAccessible, test, visit } from '../support/browser.ts';

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
const figure = (page: Page, label: string) =>
  page.locator('main dt').getByText(label, { exact: true }).locator('+ dd');
const loseAnswer = (route) => route.fetch().then(() => route.abort());

test("a printed voucher pays for a featured week, which ends and is the operator's revenue", async ({
  openBrowser,
  account,
  server,
}) => {
  test.slow();
  const [admin, seller] = await Promise.all([account('nadia', 'admin'), account('karim')]);
  const ad = await seller.postListing({ title: 'Frigo Samsung' });
  await seller.postListing({ title: 'Frigo Beko' });
  const office = await openBrowser({ as: admin, viewport: DESKTOP });

  const code = await test.step('the admin sets prices and prints vouchers', async () => {
    await visit(office, '/admin/credit');
    await office.getByRole('link', { name: 'Prices' }).click();
    const prices = office.getByRole('region', { name: 'Prices of promotion' });
    await prices.getByLabel('Featured week').fill('80');
    await prices.getByLabel('Give a category its own prices').selectOption(ad.category);
    await prices.getByLabel('Featured week').last().fill('49,50');
    await prices.getByRole('button', { name: 'Save' }).click();
    await expect(prices.getByRole('button', { name: 'Discard changes' })).toBeHidden();

    await office.getByRole('link', { name: 'Vouchers, transfers' }).click();
    await office.getByLabel('Value of each').fill('100');
    await office.getByLabel('How many').fill('3');
    await office.getByRole('button', { name: 'Make the vouchers' }).dblclick();
    await expect(office.getByText('Used: 0 of 3')).toHaveCount(1);
    await office.getByRole('link', { name: 'Prices' }).click();
    await office.getByRole('link', { name: 'Vouchers, transfers' }).click();
    await expect(office.getByRole('button', { name: 'Print' })).toBeVisible();
    await office.emulateMedia({ media: 'print' });
    await expect(office.getByRole('main')).toBeHidden();
    const printed = await office.locator('code:visible').allTextContents();
    expect(printed).toHaveLength(3);
    await office.emulateMedia({ media: 'screen' });
    return printed[1];
  });

  const phone = await openBrowser({ as: seller });
  await test.step('the seller types the code, and pays once although an answer is lost', async () => {
    await visit(phone, '/dashboard');
    await press(phone, /More for Frigo Samsung/);
    await phone.getByRole('link', { name: 'Promote' }).click();
    const feature = phone.getByRole('button', { name: /Feature for 49.50/ });
    await expect(feature).toBeDisabled();
    await phone.getByLabel('Voucher code').fill(code.toLowerCase().replaceAll('-', ' '));
    await press(phone, 'Add its credit');
    await expect(feature).toBeEnabled();

    await phone.context().setOffline(true);
    await expect(phone.getByText('Paying and adding credit need the network')).toBeVisible();
    await expect(feature).toBeDisabled();
    await phone.context().setOffline(false);

    await feature.click();
    await phone.context().route('**/promotions', loseAnswer, { times: 1 });
    await press(phone, /Pay 49.50/);
    await expect(phone.getByText('it will not count twice')).toBeVisible();
    await press(phone, /Pay 49.50/);
    await expect(phone.getByText('Running until')).toBeVisible();
    await expect(figure(phone, 'Credit')).toContainText('50.50');
    await expectAccessible(phone);
  });

  const buyer = await openBrowser();
  const featured = buyer.getByRole('region', { name: 'Featured' });
  const results = buyer.getByRole('listitem').getByRole('article').getByRole('link');
  await test.step('a buyer sees it marked, above the same results', async () => {
    await visit(buyer, '/browse?q=fridge');
    await expect(results).toHaveText(['Frigo Beko', 'Frigo Samsung']);
    await expectAccessible(buyer);
    const counted = buyer.context().waitForEvent('response', (it) => it.url().endsWith('/view'));
    await featured.getByRole('link', { name: 'Frigo Samsung' }).click();
    await counted;
  });

  await test.step('a week later it has ended, and the seller has its results and a receipt', async () => {
    await server.restartLater(7 * DAY_MS);
    await visit(buyer, '/browse?q=frigo');
    await expect(results).toHaveCount(2);
    await expect(featured).toBeHidden();

    await visit(phone, '/notifications');
    await phone.getByRole('main').getByText('Your featured week has ended').click();
    await expect(figure(phone, 'Views')).toHaveText('1');
    await visit(phone, '/wallet');
    await expect(phone.getByRole('button', { name: 'Receipt' })).toHaveCount(2);
    await expectAccessible(phone);
    await phone.getByRole('button', { name: 'Receipt' }).first().click();
    await expect(phone.getByRole('dialog')).toContainText(/Frigo Samsung.*Charged49.50/);
  });

  await test.step('the operator sees the revenue, and the ledger adds up', async () => {
    await visit(office, '/admin?tab=figures');
    await expect(office.getByRole('figure', { name: /^Revenue/ })).toContainText('49.50');
    await visit(office, '/admin/credit?tab=ledger');
    await expect(figure(office, 'Bought')).toContainText('100');
    await expect(figure(office, 'Revenue')).toContainText('49.50');
    await expect(figure(office, 'Held by sellers')).toContainText('50.50');
    const download = office.waitForEvent('download');
    await press(office, 'Download the ledger');
    const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
    expect(lines.map((line) => line.split(',').slice(3, 8).join(' '))).toEqual([
      'username kind in out balance',
      'karim featured 0 49.5 50.5',
      'karim voucher 100 0 100',
    ]);
  });

  await test.step('a grant shows on both screens, although its answer is lost', async () => {
    await visit(phone, `/listings/${ad.id}`);
    await phone.getByRole('link', { name: 'Promote' }).click();
    await expect(figure(phone, 'Credit')).toContainText('50.50');
    await office.getByLabel('Find an account').fill('karim');
    await office.keyboard.press('Enter');
    await press(office, 'See its credit');
    await press(office, 'Grant credit');
    await office.getByLabel('Amount').fill('20');
    await office.getByLabel('Reason').fill('Cash');
    await office.context().route('**/credit/ledger', loseAnswer, { times: 1 });
    await office.keyboard.press('Enter');
    await expect(office.getByText('it will not count twice')).toBeVisible();
    await office.keyboard.press('Escape');
    for (const page of [office, phone]) await expect(figure(page, 'Credit')).toContainText('70.50');
  });
});
