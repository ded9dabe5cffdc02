import { once } from 'node:events';
import { createServer } from 'node:http';
import { devices, expect } from '@playwright/test';
import sharp from 'sharp';
import { photoUrl } from '#domain/photos/photo.ts';
import { PHOTO_CACHE } from '#domain/storage-keys.ts';
import { DESKTOP, expectAccessible, readyForOffline, visit } from '../support/browser.ts';
import { signIn } from '../support/browser-accounts.ts';
import { test } from '../support/browser-profile.ts';
import { write } from '../support/chat.ts';

const picture = () =>
  sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

/** Stands between the browser and the server. `edit` may replace an answer. */
async function startGateway(origin: string) {
  const gateway = { url: '', edit: (_path, answer) => answer, close: () => {} };
  const server = createServer(async (request, response) => {
    const real = await fetch(origin + request.url).catch(() => new Response('', { status: 502 }));
    const body = Buffer.from(await real.arrayBuffer());
    const type = real.headers.get('content-type') ?? 'text/plain';
    const answer = gateway.edit(request.url, { status: real.status, type, body });
    response.writeHead(answer.status, { 'content-type': answer.type }).end(answer.body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  gateway.url = `http://127.0.0.1:${server.address().port}`;
  gateway.close = () => server.close().closeAllConnections();
  return gateway;
}

test('the app is installable, takes shared photos, and opens offline in any language', async ({
  server,
  account,
  profile,
}) => {
  const person = await account('karim');
  const form = new FormData();
  form.set('file', new Blob([await picture()]), 'table.jpg');
  const photo = await person.api('POST', '/photos', form);
  await person.postListing({ photos: [photo.id] });
  const page = await profile.newPage();
  await signIn(page, server.url, person);
  await visit(page, '/about');
  await readyForOffline(page);

  const devtools = await profile.newCDPSession(page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots, share_target } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const image = await (await fetch(server.url + src)).arrayBuffer();
    const { width, height } = await sharp(image).metadata();
    expect(`${width}x${height}`, src).toBe(sizes);
  }

  await test.step('"never again" is remembered', async () => {
    const offerInstall = () => page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
    const never = page.getByRole('button', { name: 'Never ask again' });
    await offerInstall();
    await never.click();
    await page.evaluate(() => sessionStorage.clear());
    await visit(page, '/settings');
    await offerInstall();
    await expect(page.getByRole('main').getByRole('button', { name: 'Install' })).toBeVisible();
    await expect(page.getByText('The app opens on this device without a network.')).toBeVisible();
    await expect(never).toBeHidden();
  });

  const typeOf = (url) =>
    page.evaluate(async (url) => (await fetch(url)).headers.get('content-type'), url);
  await typeOf(photoUrl(photo.id, 400));
  await expect.poll(() => cachedPaths(page)).toContain(photoUrl(photo.id, 400));
  expect((await cachedPaths(page)).filter((path) => path.startsWith('/api'))).toEqual([]);
  await server.kill();

  await test.step('offline: a page never opened, another language, another width', async () => {
    await visit(page, '/help?lang=ar');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/\p{Script=Arabic}/u);
    await visit(page, '/notifications?lang=en');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Notifications');
    expect(await typeOf(photoUrl(photo.id, 1600))).toBe('image/webp');
  });

  await test.step('a photo shared from the gallery starts an ad', async () => {
    await page.evaluate(({ action, method, enctype, params }) => {
      const form = Object.assign(document.createElement('form'), { action, method, enctype });
      form.innerHTML = `<input type="file" id="share" name="${params.files[0].name}">`;
      document.body.append(form);
    }, share_target);
    const input = page.locator('#share');
    await input.setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: await picture() });
    await input.evaluate(({ form }) => form.submit());
    await expect(page).toHaveURL(/\/sell/);
    await expect(page.locator('main img[src^="blob:"]').first()).toBeVisible();
  });

  await test.step('logging out forgets the photos seen', async () => {
    await server.start();
    await page.setViewportSize(DESKTOP);
    await visit(page, '/notifications');
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('button', { name: 'Log out' }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /Log out/ })
      .click();
    await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(PHOTO_CACHE);
  });
});

test('a portal’s page is never cached, and an update waits for a tap and spares other tabs', async ({
  server,
  openBrowser,
}) => {
  const gateway = await startGateway(server.url);
  try {
    const typist = await openBrowser({ baseURL: gateway.url, serviceWorkers: 'allow' });
    const isHelp = (path) => /^\/assets\/help-page-.*\.js$/.test(path);
    const portal = { status: 200, type: 'text/html', body: '<h1>Pay for Wi-Fi</h1>' };

    for (const caught of [isHelp, (path) => path === '/shell.html']) {
      gateway.edit = (path, answer) => (caught(path) ? portal : answer);
      const refused = typist.waitForEvent('console', (line) => /could not start/.test(line.text()));
      await visit(typist, '/login');
      await refused;
      expect((await cachedPaths(typist)).filter(caught)).toEqual([]);
      await typist.evaluate(async () =>
        Promise.all((await caches.keys()).map((n) => caches.delete(n))),
      );
    }
    gateway.edit = (_, answer) => answer;
    await typist.evaluate(() => dispatchEvent(new Event('online')));
    await readyForOffline(typist);
    await typist.getByLabel('Email').fill('half-typed@');

    // The next version no longer has the help page's file.
    gateway.edit = (path, answer) => {
      if (isHelp(path)) return { ...answer, status: 404, body: '' };
      if (path !== '/sw.js') return answer;
      return {
        ...answer,
        body: String(answer.body).replace(/\/assets\/help-page-[\w-]+\.js/, '/robots.txt'),
      };
    };
    const other = await typist.context().newPage();
    await visit(other, '/about');
    await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(other.getByText('A new version is ready')).toBeVisible();
    await expectAccessible(other);
    await Promise.all([
      other.waitForEvent('load'),
      other.getByRole('button', { name: 'Update' }).click(),
    ]);

    await expect(typist.getByLabel('Email')).toHaveValue('half-typed@');
    await typist.evaluate(() => history.pushState(null, '', '/help'));
    await expect(typist.getByRole('heading', { level: 1 })).toHaveText(/Help/);
    await expect(typist.getByText('A new version is ready')).toBeVisible();
  } finally {
    gateway.close();
  }
});

test('an iPhone is shown the steps to install, and told what it cannot do until then', async ({
  account,
  openBrowser,
}) => {
  const { userAgent } = devices['iPhone 15'];
  const page = await openBrowser({ as: await account('karim'), userAgent });
  await page.addInitScript(() => {
    delete window.Notification;
    delete Navigator.prototype.serviceWorker;
    delete window.caches;
  });
  await visit(page, '/settings');
  await expect(page.getByRole('switch', { name: /Push notifications/ })).toBeDisabled();
  await expect(page.getByText(/add the app to your home screen/)).toBeVisible();
  await expect(page.getByText(/you need a network to open it/)).toBeVisible();
  await page.getByRole('complementary').getByRole('button', { name: 'Install' }).click();
  await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  await expectAccessible(page);
});

test('an iPhone with unsent work is told to send it from its tab, then to install', async ({
  account,
  openBrowser,
}) => {
  const [seller, buyer] = await Promise.all([account('karim'), account('salma')]);
  const { id } = await seller.postListing();
  const page = await openBrowser({
    as: buyer,
    userAgent: devices['iPhone 15'].userAgent,
    serviceWorkers: 'allow',
  });
  const warning = page.getByRole('complementary', { name: /could be erased/ });
  await visit(page, `/messages?listing=${id}`);
  await readyForOffline(page);
  await expect(warning).toBeHidden();

  await page.context().setOffline(true);
  await write(page, 'Salam');
  await expect(warning).toContainText('Send it from here');
  await warning.getByRole('button', { name: 'Install' }).click();
  await expect(page.getByRole('dialog')).toContainText('the app will not have them');
  await page.keyboard.press('Escape');
  await page.context().setOffline(false);
  await expect(warning).toBeHidden();

  await page.locator('textarea[placeholder]').fill('A draft');
  await expect(page.getByText(/could be erased/)).toBeAttached();
  await expect(warning).toBeHidden();
  await visit(page, '/');
  await warning.getByRole('button', { name: 'Not now' }).click();
  await expect(warning).toBeHidden();
});
