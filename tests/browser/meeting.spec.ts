import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { expectAccessible, readyForOffline, visit } from '../support/browser.ts';
import { bubble, test } from '../support/chat.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a place and a time reach another time zone, and are accepted and saved offline', async ({
  deal,
  openBrowser,
  server,
}) => {
  const buyer = await openBrowser({
    as: deal.buyer,
    timezoneId: 'Asia/Dubai',
    permissions: ['geolocation'],
    geolocation: { latitude: 34.0209, longitude: -6.8416, accuracy: 12 },
  });
  const userAgent = 'Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0.0.0 Mobile Safari/537.36';
  const seller = await openBrowser({
    as: deal.seller,
    timezoneId: 'Africa/Lagos',
    userAgent,
    serviceWorkers: 'allow',
  });
  await Promise.all([visit(buyer, deal.path), visit(seller, deal.path)]);

  await button(buyer, 'Send a place or a time').click();
  await button(buyer, 'Send a place').click();
  await button(buyer, 'Use my position').click();
  await buyer.getByLabel('A landmark').fill('Bab El Had, by the clock');
  await expectAccessible(buyer);
  await button(buyer.getByRole('dialog'), 'Send').dblclick();
  await button(buyer, 'Send a place or a time').click();
  await button(buyer, 'Propose a time').click();
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await buyer.getByLabel('Day', { exact: true }).fill(day);
  await buyer.getByLabel('Time', { exact: true }).fill('18:30');
  await button(buyer.getByRole('dialog'), 'Send').click();

  await expect(bubble(seller, 'Waiting')).toContainText('3:30 PM');
  const pin = bubble(seller, 'Bab El Had').getByRole('link');
  await expect(pin).toHaveAttribute('href', 'geo:34.02090,-6.84160?q=34.02090,-6.84160');
  await readyForOffline(seller);
  await server.kill();
  await button(seller, 'Accept').click();
  const [download] = await Promise.all([
    seller.waitForEvent('download'),
    button(seller, 'Add to calendar').click(),
  ]);
  const file = await readFile(await download.path(), 'utf8');
  expect(file).toContain(`DTSTART:${day.replaceAll('-', '')}T143000Z`);
  expect(file).toContain('LOCATION:Bab El Had\\, by the clock');
  await expectAccessible(seller);

  await server.start();
  await expect(bubble(buyer, 'Add to calendar')).toContainText('6:30 PM');
  expect(await deal.stored()).toEqual([
    expect.stringMatching(/^Place: Bab El Had, by the clock\nhttps:/),
    expect.stringMatching(/^Meeting proposed: .*6:30.PM GMT\+4$/),
    'Meeting agreed',
  ]);
});
