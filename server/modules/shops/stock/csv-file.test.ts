import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { csvLine, unguarded } from '#domain/csv/spreadsheet-text.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { matchColumns, openStockFile } from './columns.ts';
import { readAd } from './read-ad.ts';

const folder = mkdtempSync(join(tmpdir(), 'joutia-csv-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(bytes) {
  const path = join(folder, 'ads.csv');
  writeFileSync(path, bytes);
  const { headers, rows } = await openStockFile(MOROCCO, path);
  const readings = [];
  for await (const { number, cells } of rows())
    readings.push({
      number,
      cells,
      ...readAd(MOROCCO, cells, headers, matchColumns(MOROCCO, headers)),
    });
  return readings;
}
const adsIn = async (bytes) => (await read(bytes)).flatMap(({ ad }) => ad ?? []);

function encoded(text, encoding) {
  const letters = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Buffer.from(Array.from(text, (letter) => letters.indexOf(letter)));
}

const FRENCH =
  'Titre,Prix,Ville,Catégorie,Description\nŒuvre d’art encadrée,"1 250,50",Fès,Décoration,"Une ligne\nUne autre, ""citée"""\n';
const FRENCH_AD = {
  title: 'Œuvre d’art encadrée',
  price: 1250.5,
  city: 'fes',
  category: 'decoration',
  description: 'Une ligne\nUne autre, "citée"',
};
const separatedBy = (delimiter) =>
  FRENCH.replace(/"[^"]*"|,/g, (part) => (part === ',' ? delimiter : part));

test.each([
  ['commas', FRENCH],
  ['semicolons', separatedBy(';')],
  ['tabs', separatedBy('\t')],
  ['a sep= line', `sep=;\n${separatedBy(';')}`],
  ['Windows line ends and a BOM', `\ufeff${FRENCH.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${FRENCH}`, 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from(FRENCH, 'utf16le').swap16()],
  ['Windows-1252', encoded(FRENCH, 'windows-1252')],
  ['Mac Roman', encoded(FRENCH, 'macintosh')],
  ['a title and empty rows', `Stock, mars;;\n\n${separatedBy(';')}\n;;;;\nTotal;1250;;;\n*****\n`],
])('a file with %s gives the same ad', async (_name, bytes) => {
  expect(await adsIn(bytes)).toMatchObject([FRENCH_AD]);
});

test('Arabic headers and cells are read from Windows-1256', async () => {
  const text =
    'العنوان;الثمن بالدرهم;المدينة;الفئة;عدد الغرف\nشقة مشمسة;45 مليون;طنجة;شقق للبيع;3\n';
  expect(await adsIn(encoded(text, 'windows-1256'))).toMatchObject([
    {
      title: 'شقة مشمسة',
      price: 450_000,
      city: 'tanger',
      category: 'apartments',
      attributes: { rooms: 3, deal: 'sale' },
    },
  ]);
});

test('columns are matched by meaning, and a known word alone is not enough', () => {
  const headers = [
    'Nom',
    'Titre de l’annonce',
    'Prix au m²',
    'Prix de vente (DH)',
    'Type de carburant',
    'Type',
    'mileage_rating',
  ];
  expect(matchColumns(MOROCCO, headers)).toEqual([
    null,
    'title',
    null,
    'price',
    'fuel',
    'category',
    null,
  ]);
});

test('an attribute that is missing or makes no sense does not cost the ad', async () => {
  const ads = await adsIn(
    'Name,Type,Marque,Modèle,Kilométrage,Année\nBelle affaire,"Voitures, à louer",KIA,N/A,23000000.0,2016.0\nBon plan,phones,Oppo,A78,,\n',
  );
  expect(ads.map(({ attributes }) => attributes)).toEqual([
    { make: 'kia', year: 2016, deal: 'rent' },
    { brand: 'Oppo', model: 'A78' },
  ]);
});

test('an unknown category is suggested from the title, or else is other', async () => {
  const ads = await adsIn('title,category\nRéfrigérateur 300 L,Zone 7\nXqzw blorp,\n');
  expect(ads.map(({ category }) => category)).toEqual(['appliances', 'other']);
});

test('a row that makes no ad is reported under its number in the spreadsheet', async () => {
  const rows = await read(
    'Stock\ntitle,price\n"Two\nlines",5\n\n,9\nTV,1\nLamp,12,50\nRug,40 €\ntitle,price\n',
  );
  expect(rows.map(({ number, skip }) => `${number} ${skip?.code ?? 'ad'}`)).toEqual([
    '3 ad',
    '4 empty',
    '5 no_title',
    '6 title_length',
    '7 extra_cells',
    '8 price_foreign_currency',
    '9 header',
  ]);
});

test.each([
  ['', { code: 'csv_empty' }],
  ['PK\x03\x04workbook', { code: 'csv_workbook' }],
  [Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), { code: 'csv_not_text' }],
  [
    'title,price\nLamp,5\n"Rug,6\nBed,7\n',
    { code: 'csv_open_quote', details: { values: { row: 3 } } },
  ],
])('a file that cannot be read is refused whole, with its cause (%#)', async (bytes, refusal) => {
  await expect(read(bytes)).rejects.toMatchObject(refusal);
});

const awkward = fc.string({ unit: fc.constantFrom(...'=+-@\'",;|\t\r\n aéش') });

test('any cells come back as they were written', async () => {
  const property = fc.asyncProperty(fc.tuple(awkward, awkward), async (cells) => {
    const [row] = await read(csvLine(['title', 'description']) + csvLine(cells));
    expect(row.cells.map(unguarded)).toEqual(cells);
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
});

test('any bytes are either read or refused with a cause', async () => {
  const property = fc.asyncProperty(
    fc.oneof(
      fc.uint8Array(),
      awkward.map((text) => `title,price\n${text}`),
    ),
    async (bytes) => {
      const outcome = await read(bytes).catch((error) => error);
      expect(Array.isArray(outcome) || outcome instanceof Refusal, String(outcome)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 200 });
});
