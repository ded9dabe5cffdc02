import { setTimeout as pause } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { storeKey } from '#domain/storage-keys.ts';
import { readyForOffline, visit } from '../support/browser.ts';
import {
  bubble,
  composer,
  expectTicks,
  readWholeThread,
  syncWorkerOf,
  test,
  texts,
  write,
} from '../support/chat.ts';

const REPLIES_LOST_MS = 300;

const numbered = (name: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);

/** Types into the focused composer from inside the page: a driver's key waits for a frame each time. */
function typeQuickly(page: Page, lines: string[]) {
  return page.evaluate(async (lines) => {
    for (const line of lines) {
      document.execCommand('insertText', false, line);
      const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(enter);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, lines);
}

test('200 messages each way arrive once and in order through cut connections and a killed server', async ({
  deal,
  openBrowser,
  wire,
  server,
}) => {
  test.setTimeout(900_000);
  await deal.say(deal.buyer, 'Hello');
  const sides = await Promise.all(
    [deal.buyer, deal.seller].map(async (person) => {
      const page = await openBrowser({ as: person, baseURL: wire.url });
      await visit(page, deal.path);
      await expect(texts(page)).toHaveText(['Hello']);
      await composer(page).focus();
      return { page, name: person.user.username, lines: numbered(person.user.username, 200) };
    }),
  );

  const BATCH = 40;
  const storedAtLeast = (count: number) =>
    expect
      .poll(async () => (await deal.seenBy(deal.buyer)).lastSeq, {
        intervals: [250],
        timeout: 300_000,
      })
      .toBeGreaterThanOrEqual(count);
  for (let from = 0; from < 200; from += BATCH) {
    const typeAll = (start: number, end: number) =>
      Promise.all(sides.map(({ page, lines }) => typeQuickly(page, lines.slice(start, end))));
    await typeAll(from, from + BATCH / 2);
    // Each fault strikes while messages flow, and first loses the answers to those on their way.
    await storedAtLeast(2 * from + 10);
    wire.loseReplies();
    await typeAll(from + BATCH / 2, from + BATCH);
    await pause(REPLIES_LOST_MS);
    if (from === 2 * BATCH) await server.restart();
    else expect(wire.cut()).toBeGreaterThan(0);
    await storedAtLeast(1 + 2 * (from + BATCH));
  }

  for (const { page } of sides) {
    await expect(page.locator('[data-message="401"]')).toBeVisible();
    await expect(page.locator('[data-message=unsent]')).toHaveCount(0);
  }
  const stored = await deal.stored();
  for (const { page, name, lines } of sides) {
    expect(stored.filter((text) => text.startsWith(name))).toEqual(lines);
    expect(await readWholeThread(page)).toEqual(stored);
  }
  expect(stored).toHaveLength(401);
});

test('five messages that start a thread offline wait across a reopen, then arrive in order', async ({
  deal,
  openBrowser,
  wire,
}) => {
  const page = await openBrowser({ as: deal.buyer, baseURL: wire.url, serviceWorkers: 'allow' });
  await visit(page, deal.path);
  await expect(composer(page)).toBeVisible();
  await readyForOffline(page);
  wire.setDown(true);
  await page.reload();
  const lines = numbered('Offline', 5);
  for (const line of lines) await write(page, line);
  await expect(texts(page)).toHaveText(lines);
  await expectTicks(page, lines.at(-1), 'Waiting');

  const reopened = await page.context().newPage();
  await page.close();
  await visit(reopened, '/messages');
  await reopened.getByRole('link', { name: /karim.*Table.*Offline 5/ }).click();
  await expect(texts(reopened)).toHaveText(lines);
  for (const line of lines) await expectTicks(reopened, line, 'Waiting');

  wire.setDown(false);
  await expectTicks(reopened, 'Offline 5', 'Sent');
  expect(await deal.stored()).toEqual(lines);
  await expect(texts(reopened)).toHaveText(lines);
});

/** An automated browser keeps every tab visible, so the page is told what a real one would tell it. */
function setVisibility(page: Page, value: DocumentVisibilityState) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    Object.defineProperty(document, 'hidden', { value: value === 'hidden', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test('a thread open in a hidden tab is not read until the tab is visible', async ({
  deal,
  openBrowser,
}) => {
  await deal.say(deal.buyer, 'Hello');
  const page = await openBrowser({ as: deal.seller });
  await visit(page, deal.path);
  const seenByBuyer = () => deal.seenBy(deal.buyer);
  await expect.poll(seenByBuyer).toMatchObject({ peerReadSeq: 1 });

  await setVisibility(page, 'hidden');
  for (const [index, line] of ['Are you there?', 'Hello?'].entries()) {
    await deal.say(deal.buyer, line);
    await expect(bubble(page, line)).toBeVisible();
    await expect.poll(seenByBuyer).toMatchObject({ peerDeliveredSeq: index + 2, peerReadSeq: 1 });
  }
  expect(await deal.seller.api('GET', '/notifications')).toContainEqual(
    expect.objectContaining({ message: 'Hello?', read: false }),
  );
  await setVisibility(page, 'visible');
  await expect.poll(seenByBuyer).toMatchObject({ peerReadSeq: 3 });
});

/**
 * Chromium will not freeze a tab that is being automated, so the tab's worker is stopped dead instead,
 * with its lock and its sockets. Like a real freeze, this lets open transactions end first.
 */
function freezeWorker(page: Page) {
  return syncWorkerOf(page).evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const db = opening.result;
    const open = new Set();
    const { objectStore } = IDBTransaction.prototype;
    IDBTransaction.prototype.objectStore = function (store) {
      open.add(this);
      for (const end of ['complete', 'abort']) this.addEventListener(end, () => open.delete(this));
      return objectStore.call(this, store);
    };
    // This one waits for those that began before they were counted.
    const last = db.transaction([...db.objectStoreNames], 'readwrite');
    last.objectStore('outbox').count();
    await new Promise((resolve) => (last.oncomplete = resolve));
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    setInterval(() => open.size === 0 && Atomics.wait(new Int32Array(buffer), 0, 0));
  }, storeKey('device'));
}

for (const fate of ['closed', 'frozen']) {
  test(`another tab takes over when the one with the sockets is ${fate} in mid-send`, async ({
    deal,
    openBrowser,
    wire,
  }) => {
    await deal.say(deal.buyer, 'Hello');
    const first = await openBrowser({ as: deal.buyer, baseURL: wire.url });
    await visit(first, deal.path);
    await write(first, 'One');
    await expectTicks(first, 'One', 'Sent');
    const second = await first.context().newPage();
    await visit(second, deal.path);
    await expect(texts(second)).toHaveText(['Hello', 'One']);
    const leader = () =>
      second.evaluate(
        async () =>
          (await navigator.locks.query()).held.find(({ name }) => name.includes('leader'))
            ?.clientId,
      );
    const firstLeader = await leader();

    wire.loseReplies();
    await write(first, 'Two');
    await expect.poll(deal.stored, { intervals: [50] }).toContain('Two');
    await (fate === 'closed' ? first.close() : freezeWorker(first));
    wire.cut();

    await write(second, 'Three');
    await expectTicks(second, 'Three', 'Sent');
    await expect.poll(leader).not.toBe(firstLeader);
    expect(await deal.stored()).toEqual(['Hello', 'One', 'Two', 'Three']);
    await expect(texts(second)).toHaveText(['Hello', 'One', 'Two', 'Three']);
  });
}
