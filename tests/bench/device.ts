import { loadavg } from 'node:os';
import { expect, type Page } from '@playwright/test';
import { readyForOffline, test, visit } from '../support/browser.ts';
import { composer, expectTicks } from '../support/chat.ts';
import { timeTap } from './browser/time-tap.ts';
import { fillDevice, fillServer, type History } from './device-history.ts';
import { median } from './report.ts';

const HISTORIES: History[] = [
  { conversations: 500, messages: 50_000, longest: 5000 },
  { conversations: 50, messages: 5000, longest: 500 },
];
const CPU_SLOWDOWN = 4;
const ROUNDS = 9;
const TARGETS_MS = { inbox: 200, thread: 200, send: 50 };
const EMPTY_CATCH_UP_BYTES = 2000;

function summary(times: number[], target?: number) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return { first: Math.round(times[0]), median: median(sorted), worst: sorted.at(-1), target };
}

async function timeFixedWork(page: Page) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    times.push(
      await page.evaluate(() => {
        const start = performance.now();
        let text = '';
        for (let n = 0; n < 100_000; n++) text = JSON.stringify({ n, length: text.length });
        return performance.now() - start;
      }),
    );
  }
  return median(times);
}

for (const size of HISTORIES) {
  test(`${size.conversations} conversations, ${size.messages} messages`, async ({
    account,
    openBrowser,
    server,
  }) => {
    const [seller, buyer] = [await account('seller'), await account('buyer')];
    const messages = await fillServer(server.dataDir, seller, buyer, size);
    const page = await openBrowser({ as: buyer, hasTouch: true, isMobile: true });
    await visit(page, '/messages');
    const firstRow = page.locator('[data-conversation]').first();
    await firstRow.waitFor();
    await fillDevice(page, messages, size);
    await readyForOffline(page);

    const catchUp = page.waitForResponse(/\/api\/sync\?.*since=/);
    await visit(page, '/help');
    const answer = await catchUp;
    // Asked again, as Chromium does not always keep the body of a worker's request.
    expect((await buyer.api('GET', answer.url().split('/api')[1])).changes).toEqual([]);
    const bytes = Object.values(await answer.request().sizes()).reduce((sum, part) => sum + part);

    const devtools = await page.context().newCDPSession(page);
    const atFullSpeed = await timeFixedWork(page);
    await devtools.send('Emulation.setCPUThrottlingRate', {
      rate: CPU_SLOWDOWN,
    });
    const slowdown = (await timeFixedWork(page)) / atFullSpeed;
    const times = { inbox: [], thread: [], send: [], stored: [] };
    for (let round = 0; round < ROUNDS; round++) {
      const tab = page.locator('a[href="/messages"]:visible');
      times.inbox.push(...(await timeTap(page, tab, ['[data-conversation]'])));
      times.thread.push(...(await timeTap(page, firstRow, [`[data-message="${size.longest}"]`])));
      const text = `Round ${round}`;
      await composer(page).fill(text);
      const send = page.getByRole('button', { name: 'Send', exact: true });
      const last = '[data-message]:last-child';
      const ticked = `${last}:has([role=img])`;
      const [shown, stored] = await timeTap(page, send, [last, text], [ticked, text]);
      times.send.push(shown);
      times.stored.push(stored);
      await expectTicks(page, text, 'Sent');
      await page.evaluate(() => history.go(-2));
      await firstRow.waitFor({ state: 'detached' });
    }

    const results = Object.entries(TARGETS_MS).map(
      ([name, ms]) => [name, summary(times[name], ms)] as const,
    );
    console.log(
      `Milliseconds from the tap, CPU slowed ${CPU_SLOWDOWN}× (measured ${slowdown.toFixed(1)}×), ${ROUNDS} rounds (load average ${loadavg()[0].toFixed(1)})`,
    );
    console.table({
      ...Object.fromEntries(results),
      'send, until its clock': summary(times.stored),
    });
    console.log(`An empty catch-up: ${bytes} bytes, both ways with headers`);
    for (const [name, { median, target }] of results)
      expect.soft(median, name).toBeLessThanOrEqual(target);
    expect(bytes).toBeLessThan(EMPTY_CATCH_UP_BYTES);
  });
}
