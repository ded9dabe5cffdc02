import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { newId } from '#domain/ids.ts';
import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import { PHOTO_CACHE } from '#domain/storage-keys.ts';
import { DESKTOP, expectAccessible, readyForOffline, test, visit } from '../support/browser.ts';
import type { Account } from '../support/browser-accounts.ts';

const CARS = 26;
const FRIDGE = { title: 'Réfrigérateur <b>Beko</b>', category: 'appliances', city: 'tanger' };
const RABAT = { latitude: 34.0209, longitude: -6.8416 };

/** Car N costs N times 10,000 DH. The even ones are in Rabat. */
async function stock(seller: Account) {
  await seller.postListing({ ...FRIDGE, price: 2500 });
  for (let n = 1; n <= CARS; n++) {
    await seller.postListing({
      title: `Dacia Logan lot ${n}`,
      description: `Référence ${newId()}`,
      price: n * 10_000,
      category: 'cars',
      city: n % 2 ? 'agadir' : 'rabat',
      attributes: { year: 1998 + n, fuel: n <= 4 ? 'petrol' : 'diesel' },
    });
  }
}

const cards = (page: Page) => page.getByRole('article');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

test('a buyer searches, filters and pages, and Back returns to the same place', async ({
  account,
  openBrowser,
}) => {
  const page = await openBrowser({
    geolocation: RABAT,
    permissions: ['geolocation'],
  });
  await visit(page, '/');
  await expect(link(page, 'Post the first ad')).toHaveAttribute('href', '/sell');
  const seller = await account('seller');
  await stock(seller);

  await test.step('suggestions follow the keys, and a title stays text', async () => {
    const box = page.getByRole('combobox', { name: 'Search ads' });
    await box.fill('réfri');
    await expect(page.getByRole('option').first()).toBeVisible();
    await box.press('ArrowDown');
    await expect(box).toHaveAttribute('aria-activedescendant', /.+/);
    await expectAccessible(page);
    await box.press('Enter');
    await expect(link(page, FRIDGE.title).locator('mark')).toHaveText('Réfrigérateur');
    await box.fill('');
    await expect(page.getByRole('listbox', { name: 'Recent searches' })).toContainText(/frig/i);
  });

  await test.step('what is typed before the script arrives is kept', async () => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/assets/*.js', (route) => released.then(() => route.continue()));
    await page.goto('/browse', { waitUntil: 'commit' });
    await page.getByRole('combobox', { name: 'Search ads' }).fill('logan');
    release();
    await page.getByRole('button', { name: 'Filters' }).waitFor();
    await page.unrouteAll({ behavior: 'wait' });
    await page.getByRole('button', { name: 'Search ads' }).click();
    await expect(page).toHaveURL('/browse?q=logan');
  });

  await test.step('nothing found names the filter to drop', async () => {
    await visit(page, '/browse?q=frigo&city=rabat');
    await link(page, 'Without “Rabat”: 1 ad').click();
    await expect(cards(page)).toHaveCount(1);
  });

  await test.step('the sheet puts every filter in the address', async () => {
    await visit(page, '/browse?category=cars');
    await page.getByRole('button', { name: 'Filters' }).click();
    const sheet = page.getByRole('dialog');
    const maximum = sheet.getByRole('group', { name: 'Price' }).getByLabel('Maximum');
    await maximum.fill('12 millions');
    await maximum.press('Enter');
    await expect(page).toHaveURL('/browse?category=cars');
    await sheet.getByRole('link', { name: /^120,000/ }).click();
    await expect(maximum).toHaveValue('120000');
    await sheet.getByRole('link', { name: 'Diesel (8)' }).click();
    await sheet.getByRole('button', { name: 'Near me' }).click();
    await expect(page).toHaveURL(/attr.fuel=diesel.*maxPrice=120000&near=34.02%2C-6.84&radius=50/);
    await expectAccessible(page);
    await sheet.getByRole('button', { name: 'Show 4 ads' }).click();
    await page.reload();
    await expect(cards(page)).toHaveCount(4);
    await expect(cards(page).first()).toContainText(/Rabat\s*\d km away/);
  });

  await test.step('a budget typed among the words shows as a filter, which can be removed', async () => {
    await visit(page, '/browse?q=logan moins de 30000 dh');
    await expect(cards(page)).toHaveCount(3);
    await link(page, /Up to 30,000/).click();
    await expect(page).toHaveURL('/browse?q=logan');
  });

  await test.step('an ad that arrives meanwhile moves neither the place nor the pages', async () => {
    await visit(page, '/browse?category=cars');
    await expect.poll(() => page.evaluate(() => 'list' in history.state)).toBe(true);
    const tapped = link(page, 'Dacia Logan lot 7');
    await tapped.scrollIntoViewIfNeeded();
    const place = await tapped.boundingBox();
    await tapped.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dacia Logan lot 7');
    await seller.postListing({ title: 'Peugeot 208', price: 90_000, category: 'cars' });
    await page.goBack();
    await expect(cards(page)).toHaveCount(LISTINGS_PER_PAGE);
    await expect.poll(() => tapped.boundingBox()).toEqual(place);
    await link(page, 'Next page').click();
    await expect(cards(page).getByRole('link')).toHaveText([/lot 2$/, /lot 1$/]);
  });
});

test('a guest’s tap on a heart is finished by the login', async ({ account, openBrowser }) => {
  const [seller, buyer] = [await account('seller'), await account('buyer')];
  const { id } = await seller.postListing();
  const page = await openBrowser();
  await visit(page, '/browse');
  const heart = page.getByRole('button', { name: /^Favourite: / });
  await heart.click();
  await page.getByLabel('Email').fill(buyer.email);
  await page.getByLabel('Password', { exact: true }).fill(buyer.password);
  await page.keyboard.press('Enter');
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => buyer.api('GET', '/favourites')).toMatchObject([{ id }]);
});

test('ads are searched, filtered, paged and read without JavaScript', async ({
  account,
  openBrowser,
}) => {
  await stock(await account('seller'));
  const page = await openBrowser({ javaScriptEnabled: false });
  await page.goto('/');
  await page.getByRole('combobox', { name: 'Search ads' }).fill('طوموبيل');
  await page.keyboard.press('Enter');
  await link(page, 'Next page').click();
  await expect(cards(page)).toHaveCount(CARS - LISTINGS_PER_PAGE);

  await link(page, 'Filters').click();
  const price = page.getByRole('group', { name: 'Price' });
  await price.getByLabel('Maximum').fill('3 مليون');
  await price.getByRole('button', { name: 'Apply' }).click();
  await expect(cards(page)).toHaveCount(3);

  await link(page, 'Dacia Logan lot 2').click();
  await expect(page).toHaveTitle(/^Dacia Logan lot 2/);
  const product = await page.locator('script[type="application/ld+json"]').textContent();
  expect(JSON.parse(product ?? '').offers).toMatchObject({ price: 20_000, priceCurrency: 'MAD' });
  expect((await page.goto(`/listings/${newId()}`))?.status()).toBe(404);
});

async function upload(seller: Account, count: number) {
  const ids: string[] = [];
  for (let n = 0; n < count; n++) {
    const background = { r: n * 30, g: 128, b: 128 };
    const picture = sharp({ create: { width: 640, height: 480, channels: 3, background } });
    const form = new FormData();
    form.set('file', new Blob([new Uint8Array(await picture.jpeg().toBuffer())]), 'photo.jpg');
    ids.push((await seller.api<{ id: string }>('POST', '/photos', form)).id);
  }
  return ids;
}

test('an ad that was opened on a phone has all its photos offline', async ({
  account,
  openBrowser,
  server,
}) => {
  const seller = await account('seller');
  const photos = await upload(seller, 8);
  const { id } = await seller.postListing({ photos });
  const page = await openBrowser({ serviceWorkers: 'allow' });
  await visit(page, '/help');
  await readyForOffline(page);
  await visit(page, `/listings/${id}`);
  const keptUrls = () =>
    page.evaluate(async (name) => {
      const requests = await (await caches.open(name)).keys();
      return requests.map(({ url }) => url).join();
    }, PHOTO_CACHE);
  for (const photo of photos) await expect.poll(keptUrls).toContain(photo);

  await server.kill();
  await visit(page, `/listings/${id}`);
  for (let n = 1; n <= photos.length; n++) {
    const slide = link(page, `Enlarge photo ${n} of 8`);
    await slide.scrollIntoViewIfNeeded();
    await expect(slide.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  }
});

test('an ad shows its photos and number, and is found and kept without a network', async ({
  account,
  openBrowser,
}) => {
  const [seller, buyer] = [await account('seller'), await account('buyer')];
  const photos = await upload(seller, 2);
  await seller.api('PATCH', '/users/profile', { showPhone: true });
  await seller.postListing();
  const fridge = await seller.postListing({ ...FRIDGE, photos });
  const page = await openBrowser({ as: buyer, viewport: DESKTOP, serviceWorkers: 'allow' });

  await visit(page, `/listings/${fridge.id}`);
  await expect(page.getByRole('region', { name: 'More from this seller' })).toContainText('cèdre');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next photo' }).click();
  await expect(page.getByText('2 / 2')).toBeVisible();
  await link(page, 'Enlarge photo 2 of 2').click();
  const zoom = page.getByRole('button', { name: 'Enlarge photo 2 of 2' });
  await expect(zoom).toBeInViewport({ ratio: 0.9 });
  await zoom.dblclick();
  expect((await zoom.boundingBox())?.width).toBeGreaterThan(2 * DESKTOP.width);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Call' }).click();
  await expect(link(page, 'Call')).toHaveAttribute('href', 'tel:+212612345678');

  await readyForOffline(page);
  await page.context().setOffline(true);
  await visit(page, '/browse?q=ثلاجة');
  await expect(page.getByText('the ads already seen on this device')).toBeVisible();
  await expect(cards(page)).toHaveCount(1);
  await page.getByRole('button', { name: /^Favourite: / }).click();
  await page.getByRole('button', { name: 'Save search' }).click();
  await link(page, 'Favourites').click();
  await expect(link(page, FRIDGE.title)).toBeVisible();
  await page.getByRole('tab', { name: 'Searches' }).click();
  await expect(link(page, /ثلاجة/)).toBeVisible();
  await expectAccessible(page);

  await page.context().setOffline(false);
  await expect.poll(() => buyer.api('GET', '/favourites')).toMatchObject([{ id: fridge.id }]);
  await expect.poll(() => buyer.api('GET', '/saved-searches')).toHaveLength(1);
});
