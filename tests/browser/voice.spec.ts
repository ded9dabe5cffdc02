import { expect } from '@playwright/test';
import { countStored, expectAccessible, readyForOffline, visit } from '../support/browser.ts';
import { syncWorkerOf, test } from '../support/chat.ts';
import {
  holdToTalk,
  pitchesPlayed,
  recordedAtLeast,
  sendVoiceMessage,
  TUNE,
  talkButton,
  voiceBubbles,
  withMicrophone,
} from '../support/microphone.ts';

test.use({ launchOptions: withMicrophone() });

test('what a seller says offline arrives once, and the buyer hears that sound offline', async ({
  deal,
  openBrowser,
  server,
}) => {
  await deal.say(deal.buyer, 'Is it available?');
  const seller = await openBrowser({
    as: deal.seller,
    permissions: ['microphone'],
    serviceWorkers: 'allow',
  });
  const buyer = await openBrowser({ as: deal.buyer, serviceWorkers: 'allow' });
  await Promise.all([visit(seller, deal.path), visit(buyer, '/messages')]);
  await Promise.all([readyForOffline(seller), readyForOffline(buyer)]);
  await expect(seller.getByText('Is it available?').last()).toBeVisible();

  await server.kill();
  await visit(seller, deal.path);
  await sendVoiceMessage(seller, 3);
  await expect(voiceBubbles(seller)).toHaveCount(1);
  await server.start();

  await expect(buyer.locator('[data-conversation]')).toContainText('Voice message');
  await expect.poll(() => countStored(buyer, 'voices')).toBe(1);
  const [, sent, ...more] = await deal.buyer.api('GET', `/messages/listing/${deal.listingId}`);
  expect(more).toEqual([]);
  const { email, password } = deal.buyer;
  const { accessToken } = await server.api('POST', '/auth/login', { email, password });
  const headers = { authorization: `Bearer ${accessToken}` };
  const file = await (await fetch(server.url + sent.detail.url, { headers })).arrayBuffer();
  expect((file.byteLength / sent.detail.seconds) * 60).toBeLessThan(300_000);

  await server.kill();
  await visit(buyer, deal.path);
  const player = voiceBubbles(buyer);
  const pitches = await pitchesPlayed(player);
  const notes = pitches.filter((pitch, at) => pitch && pitch === pitches[at + 1]);
  expect(notes.filter((pitch, at) => pitch !== notes[at - 1]).join()).toContain(TUNE.join());

  const audio = player.locator('audio');
  await expect(player).toHaveAttribute('data-voice', 'paused');
  await player.getByRole('slider').fill('2');
  await player.getByRole('button', { name: 'Speed' }).click();
  const state = await audio.evaluate(({ currentTime, playbackRate }) => [
    currentTime,
    playbackRate,
  ]);
  expect(state).toEqual([2, 1.5]);
  await expectAccessible(buyer);
});

test('a recording outlives an interruption, a full store and a reload, and a slide cancels one', async ({
  deal,
  openBrowser,
}) => {
  const page = await openBrowser({ as: deal.buyer, permissions: [] });
  await visit(page, deal.path);
  await talkButton(page, 'record').click();
  await expect(page.getByRole('alert').filter({ hasText: 'microphone is blocked' })).toBeVisible();

  await page.context().grantPermissions(['microphone']);
  await holdToTalk(page, 1);
  await page.mouse.move(150, 700);
  await page.mouse.up();
  await expect(talkButton(page, 'record')).toBeVisible();

  await talkButton(page, 'record').press('Enter');
  await recordedAtLeast(page, 1);
  await syncWorkerOf(page).evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'drafts') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await page.keyboard.press('Enter');
  await expect(page.getByText('no room to save the recording')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect.poll(deal.stored).toEqual(['Voice message']);

  await visit(page, deal.path);
  await talkButton(page, 'record').click();
  await recordedAtLeast(page, 3);
  await page.context().clearPermissions();
  await expect(page.getByText('The recording was interrupted')).toBeVisible();
  await expectAccessible(page);
  await visit(page, deal.path);
  await talkButton(page, 'send').dblclick();
  await expect.poll(deal.stored).toEqual(['Voice message', 'Voice message']);
  await expect(talkButton(page, 'record')).toBeVisible();
});
