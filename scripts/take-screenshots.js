// Takes the manifest's screenshots from a running demo: node scripts/take-screenshots.js <address>
// Set CHROMIUM_PATH to use a Chromium other than Playwright's own.
import { mkdir, readFile } from 'node:fs/promises';
import { chromium } from 'playwright';
import sharp from 'sharp';

const VIEWS = {
  narrow: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 },
  wide: { viewport: { width: 1280, height: 800 } },
};

const baseURL = process.argv[2] ?? 'http://localhost:3000';
const { data: ads } = await (await fetch(`${baseURL}/api/listings?category=home`)).json();
const ad = ads.find(({ photos }) => photos.length > 0);
const PATHS = { home: '/', browse: '/browse?category=vehicles', listing: `/listings/${ad.id}` };

const { screenshots } = JSON.parse(await readFile('public/manifest.webmanifest', 'utf8'));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
await mkdir('public/screenshots', { recursive: true });
for (const { src, form_factor } of screenshots) {
  const page = await browser.newPage({ baseURL, locale: 'fr-FR', ...VIEWS[form_factor] });
  await page.goto(PATHS[/(\w+)-\w+\.webp$/.exec(src)[1]], { waitUntil: 'networkidle' });
  await sharp(await page.screenshot()).toFile(`public${src}`);
  await page.close();
}
await browser.close();
