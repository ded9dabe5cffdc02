import { expect, type Page } from '@playwright/test';
import { type Photo, photoUrl } from '#domain/photos/photo.ts';
import { readyForOffline, visit } from '../support/browser.ts';
import type { Account } from '../support/browser-accounts.ts';
import { expectTicks, test, texts, write } from '../support/chat.ts';
import { sidewaysPhoto } from '../support/phone-photo.ts';

async function upload(person: Account) {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array((await sidewaysPhoto()).buffer)]), 'photo.jpg');
  return (await person.api<Photo>('POST', '/photos', form)).id;
}

async function postWithPhoto(seller: Account, title: string) {
  return seller.postListing({ title, photos: [await upload(seller), await upload(seller)] });
}

async function expectAdWithPhoto(page: Page, title: string) {
  const main = page.getByRole('main');
  await expect(main).toContainText(title);
  await expect(main.locator('img').first()).toHaveJSProperty('complete', true);
  await expect(main.locator('img').first()).not.toHaveJSProperty('naturalWidth', 0);
}

test('from a cold start with the link down or hanging, everything is read and work goes on', async ({
  deal,
  openBrowser,
  wire,
}) => {
  const { buyer, seller } = deal;
  const own = await postWithPhoto(buyer, 'Vélo de ville');
  const liked = await postWithPhoto(seller, 'Tapis berbère');
  const seen = await postWithPhoto(seller, 'Lampe en cuivre');
  await buyer.api('PUT', `/favourites/${liked.id}`);
  await deal.say(buyer, 'Hello');
  const photoId = await upload(seller);
  const detail = { kind: 'photo', photoId };
  await seller.api('POST', '/messages', { listingId: deal.listingId, content: 'Look', detail });
  await deal.say(seller, 'Still for sale');

  const first = await openBrowser({ as: buyer, baseURL: wire.url, serviceWorkers: 'allow' });
  await visit(first, '/about');
  await readyForOffline(first);
  await visit(first, `/listings/${seen.id}`);
  await expectAdWithPhoto(first, seen.title);
  const isKept = (url) => first.evaluate(async (url) => Boolean(await caches.match(url)), url);
  for (const { id } of [...own.photos, ...liked.photos, { id: photoId }]) {
    await expect.poll(() => isKept(photoUrl(id, 400))).toBe(true);
  }
  await visit(first, '/settings');
  await expect(async () => {
    await first.reload();
    await expect(first.getByText(/^3 messages/)).toBeVisible({ timeout: 5000 });
  }).toPass();

  const page = await first.context().newPage();
  await first.close();
  async function expectAt(path, { title }) {
    await visit(page, path);
    await expectAdWithPhoto(page, title);
  }
  wire.hang();
  await expectAt('/dashboard', own);
  await expectAt(`/listings/${liked.id}`, liked);
  wire.setDown(true);
  await expectAt('/favourites', liked);
  await expectAt('/browse?q=lampe', seen);
  await expectAt(`/listings/${seen.id}`, seen);

  await page.getByRole('link', { name: 'Message', exact: true }).click();
  await write(page, 'Is the lamp still there?');
  await expectTicks(page, 'Is the lamp still there?', 'Waiting');
  await visit(page, '/notifications');
  await expect(page.getByRole('main')).toContainText('Still for sale');
  await visit(page, deal.path);
  await expect(texts(page)).toHaveText(['Hello', 'Still for sale']);
  await expect(page.locator('[data-message] img')).not.toHaveJSProperty('naturalWidth', 0);
  await visit(page, '/profile');
  await page.getByRole('textbox', { name: /^Name/ }).fill('Salma B.');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Offline. 2 items will be sent later.')).toBeVisible();
  await visit(page, '/settings');
  await expect(page.getByText(/MB on this device/)).toBeVisible();

  wire.setDown(false);
  await expect.poll(() => buyer.api('GET', '/users/profile')).toMatchObject({ name: 'Salma B.' });
  await expect
    .poll(() => seller.api('GET', `/messages/listing/${seen.id}`))
    .toMatchObject([{ content: 'Is the lamp still there?' }]);
});
