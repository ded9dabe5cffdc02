import { loadavg } from 'node:os';
import { expect, type Page } from '@playwright/test';
import { readyForOffline, TOUCH, test, visit } from '../support/browser.ts';
import type { Account } from '../support/browser-accounts.ts';
import { composer, expectTicks } from '../support/chat.ts';
import { CPU_SLOWDOWN, slowCpu } from './browser/slow-cpu.ts';
import { timeTap } from './browser/time-tap.ts';
import { fillDevice, fillServer, type History } from './device-history.ts';
import { median } from './report.ts';

const FULL: History = { conversations: 500, messages: 50_000, longest: 5000 };
const TENTH: History = { conversations: 50, messages: 5000, longest: 500 };
const ROUNDS = 21;
const FLOORS_MS = { thread: 300, send: 100 };
/** Of the time at ten times the history, over the time at a tenth. */
const MOST_GROWTH = 1.25;
const EMPTY_CATCH_UP_BYTES = 2000;

/** The least that a page can do for a tap: what is left is the browser's own time. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><button>Send</button>
  <script>addEventListener('touchend', () => document.body.append(document.createElement('hr')))</script>`;

function timeFixedWork(page: Page) {
  return page.evaluate(() => {
    const start = performance.now();
    let text = '';
    for (let n = 0; n < 100_000; n++) text = JSON.stringify({ n, length: text.length });
    return performance.now() - start;
  });
}

/** One page at a time, as slowing a page keeps a core busy even while it rests. */
async function slowed<Result>(page: Page, work: () => Promise<Result>) {
  const devtools = await slowCpu(page);
  const result = await work();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  return result;
}

async function emptyCatchUpBytes(page: Page, user: Account) {
  const catchUp = page.waitForResponse(/\/api\/sync\?.*since=/);
  await visit(page, '/help');
  const answer = await catchUp;
  // Asked again, as Chromium does not always keep the body of a worker's request.
  expect((await user.api('GET', answer.url().split('/api')[1])).changes).toEqual([]);
  return Object.values(await answer.request().sizes()).reduce((sum, part) => sum + part);
}

/** Opens the inbox and the longest thread, sends a text, and goes back. */
async function timeRound(page: Page, newest: number, text: string) {
  const firstRow = page.locator('[data-conversation]').first();
  const tab = page.locator('a[href="/messages"]:visible');
  const [inbox] = await timeTap(page, tab, ['[data-conversation]']);
  const [thread] = await timeTap(page, firstRow, [`[data-message="${newest}"]`]);
  await composer(page).fill(text);
  const button = page.getByRole('button', { name: 'Send', exact: true });
  const last = '[data-message]:last-child';
  const [send, stored] = await timeTap(
    page,
    button,
    [last, text],
    [`${last}:has([role=img])`, text],
  );
  await expectTicks(page, text, 'Sent');
  await page.evaluate(() => history.go(-2));
  await firstRow.waitFor({ state: 'detached' });
  return { inbox, thread, send, stored };
}

test('taps on a device with a long history, and with a tenth of it', async ({
  account,
  openBrowser,
  server,
}) => {
  async function deviceWith(size: History) {
    const seller = await account(`seller${size.longest}`);
    const buyer = await account(`buyer${size.longest}`);
    const messages = await fillServer(server.dataDir, seller, buyer, size);
    const page = await openBrowser({ as: buyer, ...TOUCH, serviceWorkers: 'allow' });
    await visit(page, '/messages');
    await page.locator('[data-conversation]').first().waitFor();
    await fillDevice(page, messages, size);
    await readyForOffline(page);
    return { page, size, bytes: await emptyCatchUpBytes(page, buyer), rounds: [] };
  }
  const [full, tenth] = [await deviceWith(FULL), await deviceWith(TENTH)];
  const bare = await openBrowser(TOUCH);
  await bare.setContent(BARE_PAGE);

  // They take turns, so that the machine's own changes of speed fall on all alike.
  const [bareTimes, slowdowns] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, size, rounds } of [full, tenth]) {
      const newest = size.longest + round;
      rounds.push(await slowed(page, () => timeRound(page, newest, `Round ${round}.`)));
    }
    const atFullSpeed = await timeFixedWork(bare);
    await slowed(bare, async () => {
      bareTimes.push(...(await timeTap(bare, bare.getByRole('button'), ['hr'])));
      slowdowns.push((await timeFixedWork(bare)) / atFullSpeed);
    });
  }

  const rows = ['inbox', 'thread', 'send', 'stored'].map((name) => {
    const timesOf = ({ rounds }) => rounds.map((round) => Math.round(round[name]));
    const times = timesOf(full);
    const spread = { first: times[0], worst: Math.max(...times) };
    return [name, { median: median(times), ...spread, 'a tenth': median(timesOf(tenth)) }] as const;
  });
  const results = Object.fromEntries(rows);
  console.log(
    `Milliseconds from the tap, CPU slowed ${CPU_SLOWDOWN}× (measured ${median(slowdowns).toFixed(1)}×), ${ROUNDS} rounds (load average ${loadavg()[0].toFixed(1)})`,
  );
  console.table(results);
  console.log(`A bare page shows one new element in ${Math.round(median(bareTimes))} ms`);
  console.log(`An empty catch-up: ${full.bytes} bytes both ways, and ${tenth.bytes} at a tenth`);
  for (const [name, floor] of Object.entries(FLOORS_MS)) {
    expect.soft(results[name].median, name).toBeLessThanOrEqual(floor);
  }
  for (const [name, times] of rows) {
    expect.soft(times.median / times['a tenth'], `${name}, growth`).toBeLessThan(MOST_GROWTH);
  }
  expect(full.bytes).toBeLessThan(EMPTY_CATCH_UP_BYTES);
});
