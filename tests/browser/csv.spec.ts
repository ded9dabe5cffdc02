import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { expectAccessible, test, visit } from '../support/browser.ts';

const STOCK =
  'Inventaire de mars\n\nObjet;Prix;Ville;Réf\nCanapé en velours;2 400 DH;Casa;A1\nVélo de course;1.850;Rabat;A2\nTable en noyer;500 €;Fès;A3\n';

test('a shop corrects a column, imports its stock, and downloads the rest and its ads', async ({
  account,
  openBrowser,
}) => {
  const page = await openBrowser({ as: await account('boutique'), locale: 'fr-FR' });
  await visit(page, '/dashboard?tab=csv');
  const choose = (buffer: Buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'stock.csv', mimeType: 'text/csv', buffer });
  async function download(name: string) {
    const started = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    return readFile(await (await started).path(), 'utf8');
  }

  await choose(Buffer.from('PK\x03\x04'));
  await expect(page.getByText('Ceci est un classeur')).toBeVisible();

  await choose(Buffer.from(`\ufeff${STOCK}`, 'utf16le'));
  const start = page.getByRole('button', { name: 'Importer 3 lignes' });
  await expect(start).toBeDisabled();
  await page.getByLabel('Objet').selectOption('title');
  await expect(page.getByRole('listitem').filter({ hasText: 'Canapé' })).toContainText(
    'Casablanca',
  );
  await expect(start).toBeEnabled();
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 640 });
  await start.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  await start.click();
  await expect(page.getByText('L’import est terminé.')).toBeInViewport({ ratio: 1 });
  expect(await download('Télécharger les lignes écartées')).toMatch(
    /\n6,.*autre devise.*Table en noyer/,
  );
  expect(await download('Télécharger mes annonces')).toContain(
    'Vélo de course,1850,bicycles,rabat',
  );
});
