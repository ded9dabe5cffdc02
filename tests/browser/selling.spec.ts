import { expect } from '@playwright/test';
import { expectAccessible, readyForOffline, test, visit } from '../support/browser.ts';
import { sidewaysPhoto } from '../support/phone-photo.ts';
import { storedDrafts } from '../support/stored-drafts.ts';

test('an ad that is drafted, posted, edited and sold offline arrives as one ad with its photos', async ({
  account,
  openBrowser,
  server,
}) => {
  const seller = await account('seller');
  const page = await openBrowser({ as: seller, serviceWorkers: 'allow' });
  await visit(page, '/sell');
  await readyForOffline(page);
  await server.kill();

  await test.step('the form suggests a category, and asks what an ambiguous price means', async () => {
    await page
      .getByLabel('Add photos')
      .setInputFiles([await sidewaysPhoto(), await sidewaysPhoto()]);
    await expect(page.getByRole('img', { name: 'Photo 2' })).toBeVisible();
    const previewedCover = page.locator('form [aria-hidden] div:has(> img)');
    await expect(previewedCover).toHaveCSS('filter', 'none');
    await page.getByLabel('Title').fill('Dacia Logan diesel');
    await expect(page.getByLabel('Category')).toHaveAttribute('value', 'cars');
    await page.getByLabel('City').fill('فاس');
    await page.getByLabel('Price').fill('12 millions');
    await page.getByRole('button', { name: 'Post my ad' }).click();
    await expect(page.getByLabel('Price')).toBeFocused();
    await expectAccessible(page);
    await page.getByRole('button', { name: /^120,000/ }).click();
    await page.getByLabel('Mileage').fill('85 000');
    await page.getByRole('button', { name: 'Make photo 2 the cover' }).click();
  });

  await test.step('the draft survives a reload', async () => {
    await expect.poll(() => storedDrafts(page)).toContain('85 000');
    await page.reload();
    await expect(page.getByLabel('Title')).toHaveValue('Dacia Logan diesel');
    await expect(page.getByRole('img', { name: 'Photo 2' })).toBeVisible();
  });

  await page.getByRole('button', { name: 'Post my ad' }).click();
  await expect(page.getByText('Saved on this device')).toBeVisible();
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Price').fill('11 مليون');
  await expect(page.getByText(/Read as: 110,000/)).toBeVisible();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await page.getByRole('button', { name: 'Sold', exact: true }).click();
  await page.getByRole('button', { name: 'Mark as sold' }).click();
  await page.getByRole('button', { name: 'View', exact: true }).click();
  const waiting = page.getByRole('dialog', { name: 'Not sent yet' }).getByRole('listitem');
  await expect(waiting).toHaveText([/New ad.*Dacia Logan.*110,000/, /status.*Dacia Logan/]);
  await expect(waiting.getByRole('img', { name: /^Photo/ })).toHaveCount(2);
  await page.keyboard.press('Escape');

  await server.start();
  await expect
    .poll(() => seller.api('GET', '/users/listings'), { timeout: 90_000 })
    .toMatchObject([
      {
        status: 'sold',
        price: 110_000,
        city: 'fes',
        attributes: { mileage: 85_000 },
        photos: [{}, {}],
      },
    ]);
  await expect(page.getByText('Not sent yet')).toBeHidden();
});

test('two devices edit one ad: different fields merge, and on the same field the seller chooses', async ({
  account,
  openBrowser,
}) => {
  const seller = await account('seller');
  const { id } = await seller.postListing({ title: 'Cedar table', price: 900 });
  const page = await openBrowser({ as: seller });
  await visit(page, `/listings/${id}/edit`);
  await page.getByLabel('Title').fill('Carved cedar table');
  await page.getByLabel('Price').fill('800');
  await seller.api('PATCH', `/listings/${id}`, { price: 700, description: 'From the laptop' });
  await page.getByRole('button', { name: 'Save changes' }).click();

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('group')).toHaveCount(1);
  await expect(page.getByText('Cedar table', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: /From the other device/ }).check();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Your ad is online.')).toBeVisible();
  expect(await seller.api('GET', `/listings/${id}`)).toMatchObject({
    title: 'Carved cedar table',
    price: 700,
    description: 'From the laptop',
  });

  await test.step('the dashboard pauses, reactivates, charts and deletes it', async () => {
    const statuses = async () =>
      (await seller.api('GET', '/users/listings')).map(({ status }) => status);
    const choose = async (name) => {
      await page.getByRole('button', { name: /^More for/ }).click();
      await page.getByRole('button', { name }).click();
    };
    await choose('Pause');
    await expect.poll(statuses).toEqual(['deactivated']);
    await page.getByRole('button', { name: 'Put back online' }).click();
    await expect.poll(statuses).toEqual(['approved']);
    await choose('Statistics');
    await expect(page.getByRole('dialog').getByText('Views').first()).toBeVisible();
    await page.keyboard.press('Escape');
    await choose('Delete ad');
    await page.getByRole('dialog').getByRole('button', { name: 'Delete ad' }).click();
    await expect(page.getByText('You have no ads yet')).toBeVisible();
    await expect.poll(statuses).toEqual([]);
  });
});
