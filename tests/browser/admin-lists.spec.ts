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
  const page = await openBrowser({ as, viewport: DESKTOP, serviceWorkers: 'block' });
  const rows = page.getByRole('tabpanel').getByRole('listitem');

  await visit(page, '/admin');
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows).toHaveCount(waiting);
  await rows.last().getByRole('button', { name: 'Approve' }).click();
  await expect(rows).toHaveCount(waiting - 1);
});
