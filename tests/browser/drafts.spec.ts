import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible, test, visit } from '../support/browser.ts';
import { chooseCategory } from '../support/sell-form.ts';
import { storedDrafts } from '../support/stored-drafts.ts';

test('an edit that was left unsaved is announced, and can be undone', async ({
  account,
  openBrowser,
}) => {
  const seller = await account('seller');
  const moderator = await account('moderator', 'moderator');
  const { id } = await seller.postListing({ title: 'Cedar table', price: 3200 });
  await moderator.api('POST', `/listings/${id}/status`, {
    status: 'rejected',
    reason: 'Too vague',
  });
  const page = await openBrowser({ as: seller });
  await visit(page, `/listings/${id}/edit`);
  await page.getByLabel('Price').fill('32');
  await expect.poll(() => storedDrafts(page)).toContain('"32"');
  await page.reload();

  await expect(page.getByText('Your unsaved changes are back in this form: Price.')).toBeVisible();
  await page.getByRole('button', { name: 'Undo these changes' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(page.getByLabel('Price')).toHaveValue('3200');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('the ad was not sent to be checked again')).toBeVisible();

  await page.getByLabel('Description').fill('Carved in Fes');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect
    .poll(() => seller.api('GET', `/listings/${id}`))
    .toMatchObject({ price: 3200, description: 'Carved in Fes', status: 'pending' });
});

test('each tab has its own draft, and a closed tab’s draft is found again', async ({
  account,
  openBrowser,
}) => {
  const first = await openBrowser({ as: await account('seller') });
  await visit(first, '/sell');
  await first.getByLabel('Title').fill('Cedar table');
  await expect.poll(() => storedDrafts(first)).toContain('Cedar table');
  const second = await first.context().newPage();
  await visit(second, '/sell');
  await expect(second.getByLabel('Title')).toHaveValue('');
  await second.getByLabel('Title').fill('Brass lamp');
  await expect.poll(() => storedDrafts(first)).toContain('Brass lamp');
  await second.close();

  await first.reload();
  await expect(first.getByLabel('Title')).toHaveValue('Cedar table');
  await first.getByRole('button', { name: 'Discard' }).click();
  await first.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await first.waitForURL('/dashboard');
  await visit(first, '/sell');
  await expect(first.getByLabel('Title')).toHaveValue('Brass lamp');
  await expect(first.getByText('the ad that you left unfinished')).toBeVisible();
});

test('each chosen file says on its tile what became of it', async ({ account, openBrowser }) => {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  const jpeg = await sharp({ create: { width: 300, height: 200, channels: 3, noise } })
    .jpeg()
    .toBuffer();
  const heic = await readFile('tests/fixtures/sideways.heic');
  const file = (name, buffer) => ({ name, buffer, mimeType: 'image/jpeg' });
  const seller = await account('seller');
  const page = await openBrowser({ as: seller });
  await visit(page, '/sell');
  await page
    .getByLabel('Add photos')
    .setInputFiles([
      file('unterminated.jpg', jpeg.subarray(0, -2)),
      file('iphone.heic', heic),
      file('half.jpg', jpeg.subarray(0, jpeg.length / 2)),
      file('half.heic', heic.subarray(0, -50)),
      file('invoice.jpg', Buffer.from('%PDF-1.7 …')),
      file('notes.jpg', Buffer.from('Words')),
    ]);
  const tiles = page.locator('form').getByRole('listitem');
  await expect(tiles).toHaveText([
    'Cover',
    /^This photo is fine/,
    /^half.jpgThis photo is damaged/,
    /^half.heicThis photo is damaged/,
    /^invoice.jpgThis is a PDF/,
    /^notes.jpgThis file is not a photo/,
  ]);
  await expectAccessible(page);

  await test.step('a reload names the photos that it interrupted', async () => {
    await page.workers()[0].evaluate(() => {
      globalThis.createImageBitmap = () => new Promise(() => {});
    });
    await page.getByLabel('Add photos').setInputFiles([file('slow.jpg', jpeg)]);
    await expect.poll(() => storedDrafts(page)).toContain('slow.jpg');
    await page.reload();
    await expect(tiles).toHaveText(['Cover', /fine/, /^slow.jpgThe page closed before/]);
  });

  await page.getByLabel('Title').fill('Dacia Logan');
  await chooseCategory(page, 'vehicles', 'cars');
  await page.getByLabel('City').fill('Rabat');
  await page.getByRole('button', { name: 'Post my ad' }).click();
  await expect
    .poll(() => seller.api('GET', '/users/listings'), { timeout: 30_000 })
    .toMatchObject([{ photos: [{ width: 300 }, {}] }]);

  await visit(page, '/profile');
  await page.locator('[type=file]').setInputFiles(file('cv.pdf', Buffer.from('%PDF-1.7 …')));
  await expect(page.getByRole('alert')).toHaveText(/^cv.pdfThis is a PDF/);
  await page.locator('[type=file]').setInputFiles(file('me.jpg', jpeg));
  await expect(page.getByRole('alert')).toHaveCount(0);
});
