import { expect } from '@playwright/test';
import { test, visit } from '../support/browser.ts';

const flat = (surface, price, more = {}) => ({
  ...{
    title: `Flat of ${surface}`,
    category: 'apartments',
    city: 'casablanca',
    district: 'Maarif',
    price,
  },
  attributes: { deal: 'sale', surface, rooms: 2 },
  ...more,
});

test('a buyer sees where a price stands, and the home page remembers their city', async ({
  openBrowser,
  account,
}) => {
  const [agent, seller] = [await account('agent'), await account('seller')];
  for (const surface of [70, 75, 78, 82, 85, 90])
    await agent.postListing(flat(surface, surface * 10_000));
  await agent.postListing(
    flat(60, 400, {
      title: 'Studio par jour',
      city: 'rabat',
      district: '',
      attributes: { deal: 'rent' },
    }),
  );
  await seller.postListing(flat(80, 400_000));

  const page = await openBrowser();
  await visit(page, '/');
  const card = page.getByRole('article').filter({ hasText: 'Flat of 80' });
  await expect(card).toContainText(/80\sm² · 2 rooms.*5,000\sDH\/m².*Ma.rif/);
  await card.getByRole('link').click();
  await expect(page.getByText('This price is far below the usual range. Ask why')).toBeVisible();
  await expect(page.getByText('From 6 similar ads. These are asking prices')).toBeVisible();

  await visit(page, '/');
  await page.getByRole('combobox', { name: 'City' }).selectOption('rabat');
  await visit(page, '/');
  const fresh = page.getByRole('region', { name: 'Fresh ads' }).getByRole('article');
  await expect(fresh).toHaveText([/400\sDH a night.*Studio par jour/]);
});
