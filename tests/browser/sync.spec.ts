import { expect, type Page } from '@playwright/test';
import { expectAccessible, visit } from '../support/browser.ts';
import { test, texts, write } from '../support/chat.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function askToLogOut(page: Page) {
  await button(page, 'Account').click();
  await button(page, 'Log out').click();
}

test('what waits offline can be edited, copied and deleted, and what failed can be retried', async ({
  deal,
  openBrowser,
  server,
}) => {
  await deal.say(deal.buyer, 'Hello');
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openBrowser({ as: deal.buyer, permissions, serviceWorkers: 'allow' });
  await visit(page, deal.path);
  await expect(texts(page)).toHaveText(['Hello']);
  await deal.seller.api('PUT', `/blocks/${deal.buyer.user.id}`);
  await write(page, 'Refused');
  await expect(page.getByText('1 item could not be sent.')).toBeVisible();
  await deal.seller.api('DELETE', `/blocks/${deal.buyer.user.id}`);

  await server.kill();
  await expect(page.getByText('Offline. Showing what is on this device.')).toBeVisible();
  await write(page, 'Typo');
  await write(page, 'Regretted');
  await expect(page.getByText('Offline. 2 items will be sent later.')).toBeVisible();
  await button(page, 'View').click();
  const sheet = page.getByRole('dialog', { name: 'Not sent yet' });
  const act = (text: string, name: string) =>
    sheet.getByRole('listitem').filter({ hasText: text }).getByRole('button', { name }).click();
  await expect(sheet.getByText(`${deal.seller.user.username} · `)).toHaveCount(3);
  await expectAccessible(page);

  await act('Typo', 'Edit');
  await sheet.getByRole('textbox').fill('Corrected');
  await button(page, 'Save and send').click();
  await act('Regretted', 'Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('Regretted');
  await act('Regretted', 'Delete');
  await act('Delete without sending?', 'Delete');
  await act('Refused', 'Retry');
  await expect(sheet.getByRole('listitem')).toHaveText([/Corrected/, /Refused/]);

  await server.start();
  await expect(sheet.getByText('Everything has been sent')).toBeVisible();
  expect(await deal.stored()).toEqual(['Hello', 'Corrected', 'Refused']);
});

test('an ended session leads to the login page, and a logout warns of unsent work in every tab', async ({
  deal,
  openBrowser,
  server,
}) => {
  const { buyer } = deal;
  const page = await openBrowser({ as: buyer, serviceWorkers: 'allow' });
  await visit(page, deal.path);
  await write(page, 'Hello');
  await expect.poll(deal.stored).toEqual(['Hello']);
  const { refreshToken } = await page.evaluate(() => JSON.parse(localStorage.authData));
  await server.api('POST', '/auth/logout', { refreshToken });
  await expect(page.getByText('Session expired. Please log in again.')).toBeVisible();
  await expect(page).toHaveURL(/\/login\?next=%2Fmessages/);

  await page.getByLabel('Email').fill(buyer.email);
  await page.getByLabel('Password', { exact: true }).fill(buyer.password);
  await page.getByRole('checkbox').uncheck();
  await page.keyboard.press('Enter');
  await expect(texts(page)).toHaveText(['Hello']);
  expect(await page.evaluate(() => localStorage.authData)).toBeUndefined();

  const second = await page.context().newPage();
  await visit(second, '/messages');
  await deal.seller.api('PUT', `/blocks/${buyer.user.id}`);
  await write(page, 'Refused');
  await expect(second.getByText('1 item could not be sent.')).toBeVisible();
  await askToLogOut(second);
  await button(second, 'Log out anyway').click();
  await expect(second.getByText('Logged out successfully')).toBeVisible();
  for (const tab of [page, second]) await expect(tab).toHaveURL(/\/login/);
});
