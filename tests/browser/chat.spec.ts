import { expect } from '@playwright/test';
import sharp from 'sharp';
import { storeKey } from '#domain/storage-keys.ts';
import { DESKTOP, expectAccessible, TOUCH, visit } from '../support/browser.ts';
import {
  bubble,
  composer,
  expectTicks,
  syncWorkerOf,
  test,
  texts,
  write,
} from '../support/chat.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a sale goes from a quick reply through offers to a review, in two languages', async ({
  deal,
  openBrowser,
  server,
}) => {
  const buyer = await openBrowser({ as: deal.buyer });
  const seller = await openBrowser({ as: deal.seller, locale: 'fr-FR', viewport: DESKTOP });
  await Promise.all([visit(buyer, deal.path), visit(seller, '/messages')]);

  await button(buyer, 'Hello, is this still available?').click();
  await expectTicks(buyer, 'still available', 'Delivered');
  await seller.getByRole('link', { name: /salma.*1 message non lu/ }).click();
  await expect(texts(seller)).toHaveText([/^Bonjour, est-ce toujours disponible/]);
  await expectTicks(buyer, 'still available', 'Read');

  await expect(async () => {
    await composer(seller).pressSequentially('Oui');
    await expect(buyer.getByText('typing…')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await write(seller, 'Oui <b>bien sûr</b>');
  await expect(
    buyer.locator('[aria-live]', { hasText: 'karim: Oui <b>bien sûr</b>' }),
  ).toBeAttached();

  await button(buyer, 'Make an offer').click();
  const amount = buyer.getByLabel('Your offer in dirhams');
  await amount.fill('70 €');
  await amount.press('Enter');
  await expect(buyer.getByText('Give the price in dirhams.')).toBeVisible();
  await amount.fill('14000 ryal');
  await button(buyer, '700 DH').click();
  await expect(buyer.getByText('Read as: 700 DH')).toBeVisible();
  await expectAccessible(buyer);
  await button(buyer, 'Offer 700 DH').click();

  await button(seller, 'Contre-offre').click();
  await seller.getByLabel('Votre offre en dirhams').fill('٨٠٠');
  await button(seller, 'Proposer 800 DH').click();
  await button(bubble(buyer, '800 DH'), 'Accept').click();
  await expect(buyer.getByRole('link', { name: /Table.*Reserved/ })).toBeVisible();

  await button(seller, 'Marquer vendu').click();
  await button(seller.getByRole('dialog'), 'Marquer vendu').click();
  await expect(bubble(buyer, 'Deal done')).toBeVisible();
  await expectAccessible(seller);
  await button(buyer, 'Leave a review').click();
  await buyer.getByRole('radio', { name: '4 out of 5' }).check();
  await buyer.getByLabel('A few words').fill('As described');
  await button(buyer, 'Publish review').click();
  await expect
    .poll(() => server.api('GET', `/sellers/${deal.seller.user.id}/reviews`))
    .toMatchObject([{ rating: 4, text: 'As described' }]);
  await expect(button(buyer, 'Leave a review')).toBeHidden();
  await expect(button(seller, 'Laisser un avis')).toBeVisible();

  await deal.buyer.api('DELETE', '/users/profile', { password: deal.buyer.password });
  await expect(seller.getByRole('heading', { name: 'Utilisateur supprimé' })).toBeVisible();
  await expect(bubble(seller, 'bien sûr')).toBeAttached();
  await expect(composer(seller)).toBeHidden();
});

test('a seller sorts and searches the inbox, reads back in a long thread, and deals with a scam', async ({
  deal,
  account,
  openBrowser,
}) => {
  for (let n = 1; n <= 90; n++)
    await deal.say(deal.buyer, n === 60 ? 'Près de la Médina' : `Line ${n}`);
  const crook = await account('crook');
  const scam = { listingId: deal.listingId, content: 'sift lia l3arboun daba' };
  await crook.api('POST', '/messages', scam);
  const page = await openBrowser({ as: deal.seller });
  await visit(page, deal.path);
  const rows = page.locator('[data-conversation]');
  await expect(rows).toHaveText([/crook/, /salma/]);
  await page.getByRole('link', { name: 'About this ad only' }).click();

  await rows.first().click();
  await expect(bubble(page, scam.content)).toContainText('Do not pay in advance');
  await expectAccessible(page);
  await button(page, 'Report').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Conversation options').click();
  await button(page, 'Block').click();
  await button(page.getByRole('dialog'), 'Block').click();
  await expect(composer(page)).toBeHidden();
  await expect.poll(() => deal.seller.api('GET', '/blocks')).toHaveLength(1);
  await button(page, 'Unblock').click();
  await expect(composer(page)).toBeVisible();
  await button(page, 'Important conversation').click();
  await button(page, 'Conversation options').click();
  await button(page, 'Archive').click();

  const views = {
    Unread: [/salma/],
    Buying: [],
    Selling: [/salma/],
    Important: [/crook/],
    Archived: [/crook/],
    All: [/salma/],
  };
  for (const [filter, names] of Object.entries(views)) {
    await button(page, filter).click();
    await expect(names.length ? rows : page.getByText('with sellers')).toHaveText(
      names.length ? names : [/No conv/],
    );
  }
  await expectAccessible(page);

  await rows.first().click();
  await expect(bubble(page, 'Line 90')).toBeInViewport();
  // The first frame has only the rows in view.
  await expect(bubble(page, 'Line 67')).toBeAttached();
  const top = await page.getByRole('region', { name: 'Message history' }).evaluate((scroller) => {
    scroller.scrollTo(0, 0);
    const row = scroller.querySelectorAll('[data-message]')[2];
    return { seq: row.dataset.message, y: row.getBoundingClientRect().y };
  });
  await expect(bubble(page, 'Line 20')).toBeAttached();
  const after = await page.locator(`[data-message="${top.seq}"]`).boundingBox();
  expect(Math.abs(after.y - top.y)).toBeLessThan(2);

  await page.getByRole('link', { name: 'Back to conversations' }).click();
  await page.getByRole('searchbox', { name: 'Search in messages' }).fill('medina');
  await expect(rows).toHaveText([/Près de la Médina/]);
  await rows.click();
  await expect(bubble(page, 'Près de la Médina')).toBeInViewport();
  await write(page, 'Found it');
  await expect(bubble(page, 'Found it')).toBeInViewport();
});

test('a text shows before the device has stored it, and keeps its one bubble after', async ({
  deal,
  openBrowser,
}) => {
  await deal.say(deal.buyer, 'Hello');
  const page = await openBrowser({ as: deal.buyer });
  await visit(page, deal.path);
  await expect(texts(page)).toHaveText(['Hello']);
  // A transaction that stays open makes every other wait.
  const disk = await page.evaluateHandle(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((opened) => (opening.onsuccess = opened));
    const outbox = opening.result.transaction('outbox', 'readwrite').objectStore('outbox');
    const state = { isBusy: true };
    const hold = () => {
      if (state.isBusy) outbox.count().onsuccess = hold;
    };
    hold();
    return state;
  }, storeKey('device'));

  await write(page, 'Ok');
  await write(page, 'Ok');
  await expect(texts(page)).toHaveText(['Hello', 'Ok', 'Ok']);
  await expect(bubble(page, 'Ok').getByRole('img')).toHaveCount(0);
  const first = await bubble(page, 'Ok').first().elementHandle();

  await disk.evaluate((state) => (state.isBusy = false));
  await expect(bubble(page, 'Ok').getByRole('img', { name: 'Sent', exact: true })).toHaveCount(2);
  await expect(texts(page)).toHaveText(['Hello', 'Ok', 'Ok']);
  expect(await first.evaluate((row) => row.isConnected)).toBe(true);
  expect(await deal.stored()).toEqual(['Hello', 'Ok', 'Ok']);
});

test('no word is lost to a reload, a full device or an ad deleted while a message waits', async ({
  deal,
  openBrowser,
  wire,
}) => {
  await deal.say(deal.buyer, 'Hello');
  const page = await openBrowser({ as: deal.buyer, baseURL: wire.url, serviceWorkers: 'allow' });
  await visit(page, deal.path);
  await composer(page).fill('Half a thought');
  const photo = sharp({ create: { width: 600, height: 400, channels: 3, background: 'teal' } });
  const file = { name: 'table.jpg', mimeType: 'image/jpeg', buffer: await photo.jpeg().toBuffer() };
  await page.locator('input[type=file]').setInputFiles(file);
  // Another tab shows the draft only once it is stored.
  const other = await page.context().newPage();
  await visit(other, deal.path);
  await expect(button(other, 'Remove photo 1')).toBeVisible();
  await other.close();
  await page.reload();
  await expect(composer(page)).toHaveValue('Half a thought');
  await expect(button(page, 'Remove photo 1')).toBeVisible();

  wire.setDown(true);
  await button(page, 'Send').click();
  await expect(button(page, 'Open photo').locator('img')).toHaveJSProperty('complete', true);
  await expectTicks(page, 'Half a thought', 'Waiting');
  wire.setDown(false);
  await expect.poll(deal.stored).toEqual(['Hello', 'Photo', 'Half a thought']);
  await expectTicks(page, 'Half a thought', 'Sent');

  const worker = syncWorkerOf(page);
  await worker.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...row) {
      if (globalThis.isFull) throw new DOMException('No room', 'QuotaExceededError');
      return add.apply(this, row);
    };
    globalThis.isFull = true;
  });
  await write(page, 'Can I come at six?');
  await expect(page.getByRole('alert').filter({ hasText: 'storage is full' })).toBeVisible();
  await expect(composer(page)).toHaveValue('Can I come at six?');
  await expect(bubble(page, 'Can I come at six?')).toHaveCount(0);
  await worker.evaluate(() => (globalThis.isFull = false));

  wire.setDown(true);
  await button(page, 'Send').click();
  await deal.seller.api('DELETE', `/listings/${deal.listingId}`);
  wire.setDown(false);
  const failed = page.locator('[data-message=unsent]');
  await expect(failed).toContainText('This ad was deleted');
  await expect(composer(page)).toBeHidden();
  await button(failed, 'Edit').click();
  await failed.getByRole('textbox').fill('Or at seven?');
  await button(failed, 'Save and send').click();
  await expect(failed).toContainText(/Or at seven\?.*This ad was deleted/);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(failed, 'Copy').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('Or at seven?');
  await button(failed, 'Delete').click();
  await button(failed, 'Delete').click();
  await expect(failed).toBeHidden();
});

test('a finger sends once and keeps the keyboard, and sliding off the button sends nothing', async ({
  deal,
  openBrowser,
}) => {
  const page = await openBrowser({ as: deal.buyer, ...TOUCH });
  await visit(page, deal.path);
  await composer(page).fill('Salam');
  await composer(page).press('Shift+Enter');
  await composer(page).pressSequentially('wach ba9i?');
  const box = await button(page, 'Send').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];

  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  await touch('touchMove', { x, y: y - 80 });
  await touch('touchEnd');
  await expect(composer(page)).toHaveValue('Salam\nwach ba9i?');
  expect((await composer(page).boundingBox()).height).toBeGreaterThan(1.3 * box.height);

  await button(page, 'Send').tap();
  await expect(composer(page)).toHaveValue('');
  await expect(composer(page)).toBeFocused();
  await expectTicks(page, 'wach ba9i?', 'Sent');
  expect(await deal.stored()).toEqual(['Salam\nwach ba9i?']);
});

test('a double click on a row opens its thread once', async ({ deal, openBrowser }) => {
  await deal.say(deal.buyer, 'Hello');
  const page = await openBrowser({ as: deal.seller, viewport: DESKTOP });
  await visit(page, '/messages');
  const row = page.locator('[data-conversation]');
  await row.dblclick();
  await expect(texts(page)).toHaveText(['Hello']);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL(/messages$/);
});

test('a double tap on a conversation does not accept the offer that opens under the finger', async ({
  deal: { seller, buyer, listingId, stored },
  openBrowser,
}) => {
  const detail = { kind: 'offer', amount: 700 };
  await buyer.api('POST', '/messages', { listingId, content: 'Offer', detail });
  const page = await openBrowser({ as: seller, ...TOUCH });
  await page.clock.install();
  await visit(page, '/messages');
  const row = page.locator('[data-conversation]');
  await expect(row).toBeVisible();
  // The page's clock creeps, so that the second tap is a quick one however slow the machine is.
  await page.clock.pauseAt(Date.now() + 60_000);
  await row.tap({ force: true });
  const accept = button(page, 'Accept');
  await expect
    .poll(() => page.clock.runFor(2).then(() => accept.isVisible()), { intervals: [100] })
    .toBe(true);
  await accept.tap({ force: true });
  await page.clock.resume();
  await button(page, 'Decline').tap();
  await expect.poll(stored).toEqual(['Offer', 'Offer declined']);
});

test('a double tap is one action, and a draft sent from one tab leaves the other', async ({
  deal,
  openBrowser,
}) => {
  const page = await openBrowser({ as: deal.buyer, ...TOUCH });
  async function tapTwice(target) {
    await target.tap({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    await Promise.all([0, 1].map(() => page.touchscreen.tap(x + width / 2, y + height / 2)));
  }
  await visit(page, deal.path);
  await tapTwice(button(page, 'Hello, is this still available?'));
  await expectTicks(page, 'still available', 'Sent');

  const other = await page.context().newPage();
  await visit(other, deal.path);
  await composer(page).fill('At six?');
  await expect(composer(other)).toHaveValue('At six?');
  await button(other, 'Send').click();
  await expect(composer(page)).toHaveValue('');
  await expect.poll(deal.stored).toEqual(['Hello, is this still available?', 'At six?']);
  await other.close();

  for (const title of ['One', 'Two', 'Three']) {
    await deal.buyer.api('POST', '/notifications', { type: 'note', title, message: title });
  }
  await visit(page, '/notifications');
  const deletes = page.getByRole('main').getByRole('button', { name: /^Delete: (One|Two|Three)/ });
  await expect(deletes).toHaveCount(3);
  // The page's own clock holds the pause still, however slowly the second tap comes.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y } = await deletes.first().boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await expect.poll(() => deal.buyer.api('GET', '/notifications')).toHaveLength(2);
  await expect
    .poll(
      async () => {
        await page.clock.runFor(20);
        return deletes.count();
      },
      { intervals: [250] },
    )
    .toBe(2);
  await page.touchscreen.tap(x + 20, y + 20);
  await page.clock.resume();
  await button(page, 'Mark all as read').click();
  await expect
    .poll(() => deal.buyer.api('GET', '/notifications'))
    .toMatchObject([{ read: true }, { read: true }]);
});
