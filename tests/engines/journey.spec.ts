import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { sidewaysPhoto } from '../support/phone-photo.ts';
import {
  click,
  type Device,
  expectElement,
  expectIn,
  expectText,
  test,
  typeInto,
  visit,
} from './device.ts';

async function write(device: Device, text: string) {
  await typeInto(device, 'textarea[placeholder]', text);
  await click(device, 'button[aria-label=Send]');
}

function expectThread(device: Device, expected: string[]) {
  const shown = () =>
    [...document.querySelectorAll('[data-message] p[dir=auto]')].map((text) => text.textContent);
  return expectIn(device, shown).toEqual(expected);
}

async function sendVoice(device: Device) {
  await click(device, '[data-talk=record]');
  await expectIn(device, () => document.querySelector('[data-recording]')?.textContent).toMatch(
    /0:(?!0[01])/,
  );
  await click(device, '[data-talk=stop]');
  await click(device, '[data-talk=send]');
}

/** Plays the thread's last voice message, which must be the one of that number. */
async function expectVoiceToPlay(device: Device, number: number) {
  await expectIn(
    device,
    () => document.querySelectorAll('[data-message] [data-voice]').length,
  ).toBe(number);
  await device.evaluate(
    () => ([...document.querySelectorAll('[data-message] [data-voice]')].at(-1).id = 'last-voice'),
  );
  await click(device, '#last-voice button');
  const playedSeconds = () => {
    const { played } = document.querySelector<HTMLAudioElement>('#last-voice audio');
    return played.length && played.end(0);
  };
  await expectIn(device, playedSeconds).toBeGreaterThan(1);
}

function expectUprightPhoto(device: Device) {
  return expectIn(device, () => {
    const photo = document.querySelector<HTMLImageElement>('main img[src*="/photos/"]');
    if (!photo?.complete || photo.naturalHeight <= photo.naturalWidth) return false;
    const canvas = document.createElement('canvas').getContext('2d');
    canvas.drawImage(photo, 0, 0, 10, 10);
    const isBlue = (y) => canvas.getImageData(5, y, 1, 1).data[2] > 200;
    return isBlue(1) && !isBlue(8);
  }).toBe(true);
}

test('an ad is posted, found and talked over, and work done offline arrives once', async ({
  openDevice,
  server,
}) => {
  test.slow();
  const photoFile = join(server.dataDir, 'sideways.jpg');
  await writeFile(photoFile, (await sidewaysPhoto()).buffer);

  async function signUp(device: Device, username: string) {
    await visit(device, `${server.url}/signup?with=email&lang=en`);
    await typeInto(device, '[name=username]', username);
    await typeInto(device, '[name=email]', `${username}@example.test`);
    await typeInto(device, '[name=password]', 'a long test password\n');
    await expectIn(device, () => location.pathname === '/browse').toBe(true);
    // The welcome toast lies over the search box.
    await expectIn(device, () => !document.body.textContent.includes('Account created')).toBe(true);
  }

  async function postAd(device: Device, title: string) {
    await visit(device, `${server.url}/sell`);
    await device.chooseFile('input[type=file]', photoFile);
    await expectElement(device, 'img[alt="Photo 1"]');
    await typeInto(device, '[name=title]', title);
    await typeInto(device, '[name=price]', '2 400 dh');
    await typeInto(device, '[name=city]', 'Tanger\t');
    await expectIn(device, () => document.querySelector('[name=category]').value !== '').toBe(true);
    await click(device, 'main form button[type=submit]');
  }

  const seller = await openDevice();
  const buyer = await openDevice();
  const thread = ['واش باقية؟', 'Oui, toujours'];

  await test.step('the seller registers and posts an ad with a sideways photo', async () => {
    await signUp(seller, 'karim');
    await postAd(seller, 'Réfrigérateur deux portes');
    await expectText(seller, 'Your ad is online.');
    await visit(seller, `${server.url}/messages`);
  });

  await test.step('the buyer registers, finds it in Arabic, and they chat', async () => {
    await signUp(buyer, 'salma');
    await typeInto(buyer, 'search input[name=q]', 'ثلاجة\n');
    await expectIn(buyer, () => location.search.includes('q=')).toBe(true);
    await click(buyer, 'main a[href^="/listings/"]');
    await expectIn(buyer, () => document.querySelector('h1')?.textContent).toBe(
      'Réfrigérateur deux portes',
    );
    await expectUprightPhoto(buyer);
    await click(buyer, 'main a[href^="/messages?listing="]');
    await write(buyer, thread[0]);
    await expectThread(buyer, [thread[0]]);

    await click(seller, 'main a[href*="listing="]');
    await expectThread(seller, [thread[0]]);
    await visit(seller, `${server.url}/help`);
    await seller.evaluate(() => history.back());
    await write(seller, thread[1]);
    await expectThread(buyer, thread);
    await sendVoice(seller);
    await expectVoiceToPlay(buyer, 1);
  });

  await test.step('with the server gone, a new tab reads, writes, records and posts', async () => {
    const threadAddress = await buyer.evaluate(() => location.href);
    await expectIn(buyer, () => Boolean(navigator.serviceWorker.controller)).toBe(true);
    await server.kill();
    await buyer.replaceTab();
    await visit(buyer, threadAddress);
    await expectThread(buyer, thread);
    await write(buyer, 'نجي غدا');
    await expectText(buyer, 'Offline. 1 item will be sent later.');
    await sendVoice(buyer);
    await expectVoiceToPlay(buyer, 2);
    await postAd(buyer, 'Vélo de ville');
    await expectText(buyer, 'Saved on this device');
    await visit(buyer, threadAddress);
  });

  await test.step('the server returns, and each thing arrives once', async () => {
    await server.start();
    await expectThread(seller, [...thread, 'نجي غدا']);
    const ads = () => server.api('GET', '/listings');
    await expect
      .poll(ads, { timeout: 90_000 })
      .toMatchObject([{ title: 'Vélo de ville', photos: [{}] }, { photos: [{}] }]);
    await expectVoiceToPlay(seller, 2);
    await write(seller, 'À demain');
    for (const device of [seller, buyer]) {
      await expectThread(device, [...thread, 'نجي غدا', 'À demain']);
    }
    await visit(seller, `${server.url}/listings/${(await ads())[0].id}`);
    await expectUprightPhoto(seller);
  });
});
