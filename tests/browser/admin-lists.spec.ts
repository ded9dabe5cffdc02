import { expect } from '@playwright/test';
import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import { DESKTOP, test, visit } from '../support/browser.ts';

test.use({ settings: { MODERATION: 'all' } });

test('a decision on a later page of the queue keeps the pages that were open', async ({
  account,
  openBrowser,
}) => {
  const seller = await account('seller');
  const waiting = LISTINGS_PER_PAGE + 3;
  for (let n = 1; n <= waiting; n++) await seller.postListing({ title: `Table ${n}` });
  const as = await account('nadia', 'moderator');
  const page = await openBrowser({ as, viewport: DESKTOP });
  const rows = page.getByRole('tabpanel').getByRole('listitem');

  await visit(page, '/admin');
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows).toHaveCount(waiting);
  await rows.last().getByRole('button', { name: 'Approve' }).click();
  await expect(rows).toHaveCount(waiting - 1);
});

test('a moderator approves only the ad that they saw, once', async ({ account, openBrowser }) => {
  const seller = await account('karim');
  const ads = [];
  for (const title of ['Brass lamp', 'Oak shelf', 'Wool rug'])
    ads.push(await seller.postListing({ title }));
  const as = await account('samira', 'moderator');
  const page = await openBrowser({ as, viewport: DESKTOP });
  const rows = page.getByRole('tabpanel').getByRole('listitem');
  const approveFirst = rows.first().getByRole('button', { name: 'Approve' });

  await visit(page, '/admin');
  await expect(rows).toHaveCount(3);
  await seller.api('PATCH', `/listings/${ads[0].id}`, { title: 'Cannabis lamp' });
  await approveFirst.click();
  await expect(rows.last()).toContainText('Edited since you opened this page');
  await expect(rows.last().locator('ins')).toHaveText('Cannabis');

  await approveFirst.dblclick({ delay: 100 });
  await expect(rows).toContainText([/Wool rug/, /Cannabis lamp/]);
  const statuses = (await seller.api('GET', '/users/listings')).map(({ status }) => status);
  expect(statuses).toEqual(['pending', 'approved', 'pending']);
});
