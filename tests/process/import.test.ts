import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { createAccount } from '#tests/support/browser-accounts.ts';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { workbookFile } from '#tests/support/stock-files.ts';

test('the command keeps a stock in step beside a running server', {
  timeout: 120_000,
}, async () => {
  const server = await ServerProcess.create();
  onTestFinished(() => server.dispose());
  await server.start();
  const shop = await createAccount(server, 'garage');
  const path = (name) => join(server.dataDir, name);
  const run = async (name, ...flags) =>
    JSON.parse(
      await server.command('import', path(name), '--owner', shop.email, '--json', ...flags),
    );
  const ads = async () =>
    (await shop.api('GET', '/users/listings')).sort((a, b) => a.title.localeCompare(b.title));

  await mkdir(path('pictures'));
  const create = { width: 80, height: 60, channels: 3, background: 'teal' };
  await sharp({ create }).toFile(path('pictures/A1-1.jpg'));
  await writeFile(path('pictures/A2-1.jpg'), 'not a photo');
  const header = ['Référence', 'Objet', 'Prix'];
  const stock = [header, ['A1', 'Buffet', 100], ['A2', 'Chaise', 200], ['A3', 'Divan', '1-2']];
  await writeFile(path('1.xlsx'), workbookFile({ Old: [header, ['B1', 'Banc', 5]], Stock: stock }));
  const flags = ['--sheet', 'Stock', '--column', 'Objet=title', '--photos', path('pictures')];
  // Whichever of the two comes second finds the ads made.
  const both = await Promise.all([run('1.xlsx', ...flags), run('1.xlsx', ...flags)]);
  expect(both.sort((a, b) => a.imported - b.imported)).toMatchObject([
    { imported: 0, updated: 0 },
    { imported: 2, skipped: [{ row: 4 }], warnings: [{ row: 3 }] },
  ]);
  expect(await ads()).toMatchObject([{ photos: [{ width: 80 }] }, { photos: [] }]);

  await writeFile(path('2.csv'), Buffer.from('Référence;Objet;Prix\nA1;Buffet ciré;90', 'latin1'));
  const week2 = (...more) =>
    run('2.csv', '--encoding', 'windows-1252', '--missing', 'sold', ...more);
  const changes = { imported: 0, updated: 1, missing: 1, skipped: [] };
  expect(await week2('--dry-run')).toMatchObject(changes);
  expect(await week2()).toMatchObject(changes);
  const [buffet, chair] = await ads();
  expect(buffet).toMatchObject({ title: 'Buffet ciré', price: 90, photos: [{ width: 80 }] });
  expect(chair.status).toBe('sold');

  expect(await week2()).toMatchObject({
    updated: 0,
    unchanged: 1,
    missing: 0,
    skipped: [{ row: 2 }],
  });
  await shop.api('DELETE', `/listings/${buffet.id}`);
  expect(await week2()).toMatchObject({ imported: 1 });
});
