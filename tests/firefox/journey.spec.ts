import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import { sidewaysPhoto } from '../support/phone-photo.ts';
import { test, typeInto, visit, waitForText } from './firefox.ts';

async function write(page: Page, text: string) {
  await typeInto(page, 'textarea[placeholder]', text);
  await page.locator('button[aria-label=Send]').click();
}

function expectThread(page: Page, expected: string[]) {
  const shown = () =>
    page.$$eval('[data-message] p[dir=auto]', (texts) => texts.map((text) => text.textContent));
  return expect.poll(shown, { timeout: 90_000 }).toEqual(expected);
}

function waitForUprightPhoto(page: Page) {
  return page.waitForFunction(() => {
    const photo = document.querySelector<HTMLImageElement>('main img[src*="/photos/"]');
    if (!photo?.complete || photo.naturalHeight <= photo.naturalWidth) return false;
    const canvas = new OffscreenCanvas(10, 10).getContext('2d');
    canvas.drawImage(photo, 0, 0, 10, 10);
    const isBlue = (y) => canvas.getImageData(5, y, 1, 1).data[2] > 200;
    return isBlue(1) && !isBlue(8);
  });
}

test('in Firefox, an ad is posted, found and talked over, and work done offline arrives once', async ({
  openTab,
  server,
}) => {
  test.slow();
  const photoFile = join(server.dataDir, 'sideways.jpg');
  await writeFile(photoFile, (await sidewaysPhoto()).buffer);

  async function signUp(page: Page, username: string) {
    await visit(page, `${server.url}/signup?with=email&lang=en`);
    await typeInto(page, '[name=username]', username);
    await typeInto(page, '[name=email]', `${username}@example.test`);
    await typeInto(page, '[name=password]', 'a long test password\n');
    await page.waitForFunction(() => location.pathname === '/browse');
    // The welcome toast lies over the search box.
    await page.waitForFunction(() => !document.body.textContent.includes('Account created'));
  }

  async function postAd(page: Page, title: string) {
    await visit(page, `${server.url}/sell`);
    await (await page.waitForSelector('input[type=file]')).uploadFile(photoFile);
    await page.waitForSelector('img[alt="Photo 1"]');
    await typeInto(page, '[name=title]', title);
    await typeInto(page, '[name=price]', '2 400 dh');
    await typeInto(page, '[name=city]', 'Tanger\t');
    await page.waitForFunction(() => document.querySelector('[name=category]').value);
    await page.locator('main form button[type=submit]').click();
  }

  const seller = await openTab();
  let buyer = await openTab();
  const thread = ['واش باقية؟', 'Oui, toujours'];

  await test.step('the seller registers and posts an ad with a sideways photo', async () => {
    await seller.bringToFront();
    await signUp(seller, 'karim');
    await postAd(seller, 'Réfrigérateur deux portes');
    await waitForText(seller, 'Your ad is online.');
    await visit(seller, `${server.url}/messages`);
  });

  await test.step('the buyer registers, finds it in Arabic, and they chat', async () => {
    await buyer.bringToFront();
    await signUp(buyer, 'salma');
    await typeInto(buyer, 'search input[name=q]', 'ثلاجة\n');
    await buyer.waitForFunction(() => location.search.includes('q='));
    await buyer.locator('main a[href^="/listings/"]').click();
    await buyer.waitForSelector('h1::-p-text(Réfrigérateur deux portes)');
    await waitForUprightPhoto(buyer);
    await buyer.locator('main a[href^="/messages?listing="]').click();
    await write(buyer, thread[0]);
    await expectThread(buyer, [thread[0]]);

    await seller.bringToFront();
    await seller.locator('main a[href*="listing="]').click();
    await write(seller, thread[1]);
    await expectThread(buyer, thread);
  });

  await test.step('with the server gone, a new tab reads, writes and posts', async () => {
    await buyer.bringToFront();
    const threadAddress = await buyer.evaluate(() => location.href);
    await buyer.waitForFunction(() => Boolean(navigator.serviceWorker.controller));
    await server.kill();
    const container = buyer.browserContext();
    await buyer.close();
    buyer = await openTab(container);
    await visit(buyer, threadAddress);
    await expectThread(buyer, thread);
    await write(buyer, 'نجي غدا');
    await waitForText(buyer, 'Offline. 1 item will be sent later.');
    await postAd(buyer, 'Vélo de ville');
    await waitForText(buyer, 'Saved on this device');
    await visit(buyer, threadAddress);
  });

  await test.step('the server returns, and each thing arrives once', async () => {
    await server.start();
    await expectThread(seller, [...thread, 'نجي غدا']);
    const ads = () => server.api('GET', '/listings');
    await expect
      .poll(ads, { timeout: 90_000 })
      .toMatchObject([{ title: 'Vélo de ville', photos: [{}] }, { photos: [{}] }]);
    await seller.bringToFront();
    await write(seller, 'À demain');
    for (const page of [seller, buyer]) {
      await expectThread(page, [...thread, 'نجي غدا', 'À demain']);
    }
    await visit(seller, `${server.url}/listings/${(await ads())[0].id}`);
    await waitForUprightPhoto(seller);
  });
});
