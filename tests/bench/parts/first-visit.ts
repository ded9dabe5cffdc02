import type { Browser } from '@playwright/test';
import { newPhone, postAdsWithPhotos, SLOW_NETWORK, withBrowser } from '../browser/phone.ts';
import { slowCpu } from '../browser/slow-cpu.ts';
import { serveStaticCopy } from '../browser/static-copy.ts';
import { options } from '../options.ts';
import { judge, median, printTable } from '../report.ts';
import { withServer } from '../server.ts';

/** Time for a slow phone to draw what arrived last. */
const SETTLE_MS = 1000;

/** Runs in the page, once it is quiet. */
async function readVitals() {
  const paints = { type: 'largest-contentful-paint', buffered: true };
  await new Promise((painted) => new PerformanceObserver(painted).observe(paints));
  const entries = (type: string) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const files = [...entries('navigation'), ...entries('resource')];
  const kilobytes = (counts: (name: string) => boolean) =>
    files.filter(({ name }) => counts(name)).reduce((sum, file) => sum + file.transferSize, 0) /
    1000;
  const inView = [...document.images]
    .filter((image) => image.getBoundingClientRect().top < innerHeight)
    .map((image) => image.currentSrc);
  return {
    lcp: entries(paints.type).at(-1).startTime,
    shift: entries('layout-shift').reduce((sum, { value }) => sum + value, 0),
    inView: kilobytes((name) => !name.includes('/photos/') || inView.includes(name)),
    all: kilobytes(() => true),
    photos: kilobytes((name) => name.includes('/photos/')),
    scripts: Object.fromEntries(files.map(({ name, encodedBodySize }) => [name, encodedBodySize])),
  };
}

async function load(browser: Browser, address: string) {
  const page = await newPhone(browser);
  const devtools = await slowCpu(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: SLOW_NETWORK.roundTripMs,
    downloadThroughput: SLOW_NETWORK.bytesPerSecond,
    uploadThroughput: SLOW_NETWORK.bytesPerSecond,
  });
  const html = await (await page.goto(address, { waitUntil: 'networkidle' })).text();
  // The sync worker starts after the page is interactive, and its bytes count too.
  if (html.includes('<script')) {
    const hasWorker = () =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('sync-worker'));
    await page.waitForFunction(hasWorker, null, { polling: 200 });
  }
  await page.waitForTimeout(SETTLE_MS);
  const { scripts, ...vitals } = await page.evaluate(readVitals);
  await page.context().close();
  // A browser test proves that the scripts which the HTML names make the page interactive.
  const named = [...new Set(html.match(/\/assets\/[\w.-]+\.js/g))];
  const bytes = named.reduce((sum, path) => sum + scripts[new URL(path, address).href], 0);
  return { ...vitals, script: bytes / 1000 };
}

/** At full speed and untimed, so that each server has what it needs in memory. */
async function warmUp(browser: Browser, addresses: string[]) {
  const page = await newPhone(browser);
  for (const address of addresses) await page.goto(address, { waitUntil: 'networkidle' });
  await page.context().close();
}

async function compare(browser: Browser, product: string, copy: string) {
  const [ours, plain] = [[], []];
  await warmUp(browser, [product, copy]);
  for (let round = 0; round < options.rounds; round++) {
    ours.push(await load(browser, product));
    plain.push(await load(browser, copy));
  }
  const middle = (loads: object[], name: string) => median(loads.map((one) => one[name]));
  return {
    'LCP ms': middle(ours, 'lcp'),
    'static LCP ms': middle(plain, 'lcp'),
    ratio: middle(ours, 'lcp') / middle(plain, 'lcp'),
    'layout shift': Math.max(...ours.map(({ shift }) => shift)),
    'script kB': middle(ours, 'script'),
    'kB in view': middle(ours, 'inView'),
    'all kB': middle(ours, 'all'),
    'photos kB': middle(ours, 'photos'),
  };
}

export function benchFirstVisit() {
  return withServer({ RATE_LIMITS: 'off' }, async (server) => {
    const [ad] = await postAdsWithPhotos(server);
    const pages = { home: '/', browse: '/browse', listing: `/listings/${ad.id}` };
    const copy = await serveStaticCopy(server.url);
    const rows = {};
    await withBrowser(async (browser) => {
      for (const [name, path] of Object.entries(pages)) {
        rows[name] = await compare(browser, server.url + path, copy.url + path);
      }
    }).finally(copy.close);

    printTable('First visit on a slow phone and network', rows);
    for (const [name, row] of Object.entries(rows)) {
      judge(`first visit, ${name}: LCP over static files`, row.ratio, { atMost: 1.25 });
      judge(`first visit, ${name}: layout shift`, row['layout shift'], { atMost: 0.02 });
      judge(`first visit, ${name}: kB of script`, row['script kB'], { atMost: 135 });
    }
  });
}
