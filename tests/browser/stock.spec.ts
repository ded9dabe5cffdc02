import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { DESKTOP, expectAccessible, test, visit } from '../support/browser.ts';
import { workbookFile, zipOf } from '../support/stock-files.ts';

const fileNamed = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
const chooseFile = (page, buffer) =>
  page.locator('input[accept*=xlsx]').setInputFiles(fileNamed('stock', buffer));

/** A photo's width says which article it shows. */
const widthOf = (reference) => 100 + Number(reference.slice(1));

function photoOf(reference) {
  const create = { width: widthOf(reference), height: 64, channels: 3, background: 'teal' };
  return sharp({ create }).jpeg().toBuffer();
}

test('a shop corrects how its file is read, imports it, and downloads the rest and its ads', async ({
  server,
  account,
  openBrowser,
}) => {
  const page = await openBrowser({ as: await account('boutique'), locale: 'fr-FR' });
  await visit(page, '/dashboard?tab=csv');
  async function download(name: string) {
    const started = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    return readFile(await (await started).path(), 'utf8');
  }

  const rows = [
    'Canapé en velours;2 400 DH;A1',
    'Vélo de course;1.850;A2',
    'Table en noyer;800-1200;A3',
  ];
  await chooseFile(page, Buffer.from(rows.join('\n')));
  await page.getByLabel('Encodage').selectOption('windows-1252');
  await expect(page.getByText('CanapÃ©')).toBeVisible();
  await page.getByLabel('Encodage').selectOption('utf-8');
  await expect(page.getByText('Canapé')).toBeVisible();
  const firstRowIsData = page.getByLabel('La première ligne est une annonce');
  await firstRowIsData.click();
  await expect(page.getByLabel('Canapé en velours')).toBeVisible();
  await firstRowIsData.click();
  await expect(page.getByRole('button', { name: 'Importer', exact: true })).toBeDisabled();
  await page.getByLabel('A', { exact: true }).selectOption('title');
  await page.getByLabel('B', { exact: true }).selectOption('price');
  await expect(page.getByRole('listitem').filter({ hasText: 'Canapé' })).toContainText(/2\s400/);
  await page.getByLabel('C', { exact: true }).selectOption('reference');
  const folder = join(server.dataDir, 'my photos');
  await mkdir(folder);
  await writeFile(join(folder, 'A1.jpg'), await photoOf('A1'));
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(page.getByRole('listitem').filter({ hasText: 'Canapé' })).toContainText('1 photo');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Appliquer 2 changements' }).dblclick();
  await expect(page.getByText('L’import est terminé.')).toBeInViewport({ ratio: 1 });
  expect(await download('Télécharger les lignes écartées')).toMatch(/\n3,.*Table en noyer/);
  expect(await download('Télécharger en CSV')).toContain('Vélo de course,1850,bicycles');

  // On a phone, the tab bar lies under the dialog's button.
  await page.getByRole('button', { name: 'Annuler cet import' }).click();
  await page.getByRole('button', { name: 'Rétablir mes annonces' }).dblclick();
  await expect(page.getByText('Annonces rétablies : 2.')).toBeVisible();
});

const MODELS = ['Dacia Logan', 'Renault Clio', 'Peugeot 208', 'Kia Picanto'];
const between = (first, end) => Array.from({ length: end - first }, (_, at) => first + at);

/** Each week ten cars leave and ten arrive, and every sixth of the others gets cheaper. */
function weekOf(week: number) {
  return between(10 * week, 100 + 10 * week).map((n) => ({
    reference: `A${n}`,
    title: MODELS[n % MODELS.length],
    price: 70_000 + 100 * n - (n % 6 === 0 ? 1000 * week : 0),
    mileage: 40_000 + 500 * n,
  }));
}

function workbookOf(cars) {
  const header = ['Référence', 'Titre', 'Prix', 'Kilométrage', 'Catégorie', 'Ville'];
  const rows = cars.map((car) => [...Object.values(car), 'Voitures', 'Rabat']);
  const workshop = [header, ['P1', 'Jante alu', 400, '', 'Pièces', 'Rabat']];
  return workbookFile({ Atelier: workshop, Voitures: [header, ...rows] });
}

async function photosOf(cars) {
  const files = cars.map(async ({ reference }) => [`${reference}-1.jpg`, await photoOf(reference)]);
  return zipOf(Object.fromEntries(await Promise.all(files)));
}

test('100 cars with photos go through three weekly files and an undo, with no copy and no lost thread', async ({
  server,
  account,
  openBrowser,
}) => {
  const [shop, buyer, admin] = await Promise.all([
    account('garage'),
    account('buyer'),
    account('admin', 'admin'),
  ]);
  await admin.api('PATCH', `/admin/users/${shop.user.id}`, { pro: true });
  const page = await openBrowser({ as: shop, viewport: DESKTOP });
  await visit(page, '/dashboard?tab=csv');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const online = () => server.api('GET', `/listings?limit=100&sort=price_asc`);

  async function preview(cars, photos) {
    await chooseFile(page, workbookOf(cars));
    await page.getByLabel('Sheet').selectOption('Voitures');
    await expect(page.getByText(cars[0].reference, { exact: true })).toBeVisible();
    await page
      .locator('input[accept*=zip]')
      .setInputFiles(fileNamed('photos.zip', await photosOf(photos)));
    await expect(page.getByText(`Photos received: ${photos.length}`)).toBeVisible();
  }
  async function apply(count) {
    await press(`Apply ${count} changes`);
    await expect(page.getByText('The import is finished.')).toBeVisible({ timeout: 90_000 });
    await press('Import another file');
  }
  async function expectSiteToShow(cars) {
    const { total } = await (await page.request.get('/api/listings')).json();
    expect(total).toBe(cars.length);
    const shown = (await online()).map((ad) => [
      ad.title,
      ad.price,
      ad.photos.map(({ width }) => width),
    ]);
    const wanted = cars.map(({ title, price, reference }) => [title, price, [widthOf(reference)]]);
    expect(shown.map(String).sort()).toEqual(wanted.map(String).sort());
  }
  const idOf = async (reference) =>
    (await online()).find(({ photos }) => photos[0].width === widthOf(reference)).id;
  async function writeAbout(reference) {
    const listingId = await idOf(reference);
    await buyer.api('POST', '/messages', { listingId, content: `Is ${reference} still there?` });
    return listingId;
  }

  await preview(weekOf(0), weekOf(0));
  await apply(100);
  await expectSiteToShow(weekOf(0));
  const threads = { A3: await writeAbout('A3'), A24: await writeAbout('A24') };

  await preview(weekOf(1), weekOf(1).slice(-10));
  for (const name of ['10 New', '15 Changed', '10 Missing', '75 The same'])
    await expect(page.getByRole('button', { name })).toBeVisible();
  await press('15 Changed');
  await expect(page.getByRole('listitem').filter({ hasText: 'A24' })).toContainText(
    /72,400.*71,400/,
  );
  await page.getByLabel('Mark as sold').check();
  await expectAccessible(page);
  await apply(35);

  await test.step('a file that lost half its rows and a zero is undone', async () => {
    const wrong = weekOf(2)
      .slice(50)
      .map((car) => ({ ...car, price: car.price / 10 }));
    await preview(wrong, wrong.slice(-10));
    await page.getByLabel('Mark as sold').check();
    await apply(110);
    threads.A115 = await writeAbout('A115');
    await press('Undo this import');
    await press('Undo the import');
    await expect(page.getByText('Ads put back: 110.')).toBeVisible({ timeout: 60_000 });
    await expectSiteToShow(weekOf(1));
  });

  await preview(weekOf(2), weekOf(2).slice(-10));
  await page.getByLabel('Pause', { exact: true }).check();
  await apply(35);
  await expectSiteToShow(weekOf(2));

  const own = await shop.api('GET', '/csv/imports/applied');
  expect(own.counts).toMatchObject({ new: 9, changed: 16, withdrawn: 10 });
  expect([await idOf('A24'), await idOf('A115')]).toEqual([threads.A24, threads.A115]);
  for (const [reference, id] of Object.entries(threads)) {
    const [first] = await buyer.api('GET', `/messages/listing/${id}`);
    expect(first.content).toBe(`Is ${reference} still there?`);
  }
  await visit(page, `/listings/${threads.A24}`);
  await expect(page.getByRole('main')).toContainText('70,400');
  await visit(page, '/messages');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(3);
});
