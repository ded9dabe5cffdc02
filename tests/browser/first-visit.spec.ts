import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { test, visit } from '../support/browser.ts';

const SCRIPT_BUDGET_BYTES = 135_000;
const HOSTILE_TITLE = `Vélo </script><b>"neuf"</b> $& <title>`;

test.use({ settings: { OPERATOR_NAME: 'Demo & Co', CONTACT_EMAIL: 'hello@example.test' } });

test('public pages can be read, searched and followed without JavaScript', async ({
  openBrowser,
  account,
  server,
}) => {
  const seller = await account('amina');
  const ad = await seller.postListing({ title: HOSTILE_TITLE, description: '<!-- Bon état' });
  const page = await openBrowser({ javaScriptEnabled: false });
  const address = `${server.url}/listings/${ad.id}`;
  const attribute = (selector: string, name: string) => page.locator(selector).getAttribute(name);

  await test.step('a search from the home page leads to the ad', async () => {
    await page.goto('/');
    await page.locator('[name=q]:visible').fill('velo');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/\/browse\?.*q=velo/);
    await page.getByRole('link', { name: HOSTILE_TITLE }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(HOSTILE_TITLE);
  });

  await test.step("the head describes the ad, and the seller's text stays text in it", async () => {
    expect(await page.title()).toContain(HOSTILE_TITLE);
    expect(await attribute('meta[property="og:title"]', 'content')).toContain(HOSTILE_TITLE);
    expect(await attribute('link[rel=canonical]', 'href')).toBe(address);
    expect(await attribute('link[hreflang=ar]', 'href')).toBe(`${address}?lang=ar`);
    const jsonLd = await page.locator('script[type="application/ld+json"]').textContent();
    expect(JSON.parse(jsonLd ?? '')).toMatchObject({ name: HOSTILE_TITLE });
  });

  await test.step('a page that needs scripts says so, and leads back to the ads', async () => {
    await page.goto('/login');
    await expect(page.locator('noscript p').first()).toHaveText(/needs JavaScript/);
    await page.getByRole('link').click();
    await expect(page.getByRole('link', { name: HOSTILE_TITLE })).toBeVisible();
  });

  await test.step('the language can be changed, and is remembered', async () => {
    await page.goto('/help');
    await page.getByRole('button', { name: 'Language' }).click();
    await page.getByRole('link', { name: 'Français' }).click();
    await page.getByRole('contentinfo').getByRole('link', { name: 'À propos' }).click();
    await expect(page.getByText('Ce site est exploité par Demo & Co.')).toBeVisible();
    await expect(page.getByRole('link', { name: 'hello@example.test' })).toBeVisible();
  });

  await test.step('status codes are true', async () => {
    const expected = {
      '/messages': 200,
      '/nowhere': 404,
      '/listings/unknown': 404,
      '/sellers/unknown': 404,
      '/assets/gone.js': 404,
      '/api/nowhere': 404,
    };
    for (const [path, status] of Object.entries(expected)) {
      expect((await page.request.get(path)).status(), path).toBe(status);
    }
  });

  await test.step('the cached shell is the same for everyone', async () => {
    const anonymous = await (await fetch(`${server.url}/shell.html`)).text();
    expect(await (await page.request.get('/shell.html')).text()).toBe(anonymous);
  });
});

test('a phone fetches the photos far down a list only once it scrolls', async ({
  openBrowser,
  account,
}) => {
  const seller = await account('amina', 'admin');
  const picture = sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } });
  const form = new FormData();
  form.set('file', new Blob([await picture.jpeg().toBuffer()]), 'table.jpg');
  for (let ad = 0; ad < 10; ad++) {
    const photo = await seller.api('POST', '/photos', form);
    await seller.postListing({ title: `Table ${ad}`, photos: [photo.id] });
  }
  const page = await openBrowser();
  await visit(page, '/browse');
  const loaded = () =>
    page
      .locator('article img')
      .evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length);
  await expect.poll(loaded).toBe(6);
  await expect(page.locator('article').nth(6)).not.toBeInViewport();
  await page.evaluate(() => scrollBy(0, 10));
  await expect.poll(loaded).toBe(10);
});

test('a public page is interactive within 135 kB of brotli JavaScript, in one language', async ({
  openBrowser,
  account,
}) => {
  const seller = await account('amina');
  const ad = await seller.postListing();
  const page = await openBrowser({ locale: 'ar-MA' });
  const manifest: Record<string, { file: string }> = JSON.parse(
    await readFile('dist/client/.vite/manifest.json', 'utf8'),
  );
  const otherLanguages = Object.entries(manifest)
    .filter(([source]) => /locales\/(en|fr)-/.test(source))
    .map(([, { file }]) => `/${file}`);

  await seller.api('PATCH', '/users/shop', { published: true, name: 'Atlas', handle: 'atlas' });

  // Only the scripts that the HTML names get through, which proves that they are enough.
  let named: string[] = [];
  await page.route('**/assets/*.js', (route) =>
    named.some((path) => route.request().url().endsWith(path)) ? route.continue() : undefined,
  );

  for (const path of [
    '/',
    '/browse',
    `/listings/${ad.id}`,
    `/sellers/${seller.user.id}`,
    '/shop/atlas',
    '/help',
  ]) {
    const html = await page.request.get(path, { headers: { 'accept-language': 'ar' } });
    named = [...new Set((await html.text()).match(/\/assets\/[\w.-]+\.js/g))];
    await visit(page, path);

    let bytes = 0;
    for (const script of named) {
      const answer = await page.request.head(script, { headers: { 'accept-encoding': 'br' } });
      expect(answer.headers()['cache-control']).toContain('immutable');
      expect(answer.headers()['content-encoding']).toBe('br');
      bytes += Number(answer.headers()['content-length']);
    }
    console.log(`${path}: ${bytes} bytes in ${named.length} scripts`);
    expect.soft(bytes, path).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
    expect(named.filter((script) => otherLanguages.includes(script))).toEqual([]);
  }
});
