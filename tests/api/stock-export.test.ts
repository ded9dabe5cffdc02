import * as XLSX from '@e965/xlsx';
import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { photoImporter } from '#server/modules/shops/stock/photos/import-photos.ts';
import { adReader } from '#server/modules/shops/stock/reading/read-ad.ts';
import { openStockFile } from '#server/modules/shops/stock/reading/stock-file.ts';
import { sidewaysPhoto } from '#tests/support/phone-photo.ts';
import { scratchFiles } from '#tests/support/stock-files.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const save = scratchFiles();

const ADS = [
  { title: '=1+1 tapis', description: '\'=A1 <b>gras</b> _x0041_\n"Deux";\tlignes', price: 12.5 },
  { title: 'Total : 14', description: 'N/A', price: null, city: 'fes', category: 'other' },
  { title: '00123', category: 'cars', attributes: { make: 'dacia', model: '1.10', year: 2017 } },
];

async function download(shop, format) {
  const headers = { authorization: `Bearer ${shop.accessToken}` };
  const answer = await fetch(`${server.url}/api/csv/export?format=${format}`, { headers });
  return Buffer.from(await answer.arrayBuffer());
}

test.each(['csv', 'xlsx'])('an export (%s) reads back as the same ads', async (format) => {
  const shop = await server.person();
  const form = new FormData();
  form.set('file', new Blob([(await sidewaysPhoto()).buffer]));
  const photo = (await shop.post('/photos', form)).data;
  const posted = [];
  for (const ad of ADS) posted.push(await shop.postAd({ ...ad, photos: [photo.id] }));

  const file = await openStockFile(MOROCCO, save(await download(shop, format)));
  const reader = adReader(server.context(), MOROCCO, file);
  const photos = photoImporter(server.context(), shop.id, { fetch: false });
  expect(file.rowCount).toBe(ADS.length);
  for await (const { cells } of file.rows()) {
    const reading = await reader.read(cells);
    expect(reading).toMatchObject({ status: 'approved', warnings: [] });
    const { title, description, price, category, city, district, locality, attributes } =
      posted.find(({ id }) => id === reading.exportedId);
    const place = { city, district, locality };
    expect(reading.ad).toEqual({ title, description, price, category, ...place, attributes });
    expect(await photos.plan(reading)).toEqual({ ids: [photo.id], warnings: [] });
  }
});

test('in a workbook, a text is a text and a price is a number', async () => {
  const shop = await server.person();
  await shop.postAd(ADS[0]);
  const { A2, B2 } = XLSX.read(await download(shop, 'xlsx')).Sheets.Sheet1;
  expect([A2.t, A2.v, A2.f, B2.t, B2.v]).toEqual(['s', '=1+1 tapis', undefined, 'n', 12.5]);
});
