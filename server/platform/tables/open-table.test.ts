import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvLine, unguarded } from '#domain/csv/spreadsheet-text.ts';
import { MAX_WORKBOOK_UNPACKED_BYTES } from '#domain/limits.ts';
import { scratchFiles, workbookFile, zipOf } from '#tests/support/stock-files.ts';
import { Refusal } from '../refusal.ts';
import { openTable } from './open-table.ts';

const save = scratchFiles();
const FIELDS = { Titre: 'title', Prix: 'price' };
const KIND = { fieldsOf: (headers) => headers.map((it) => FIELDS[it] ?? null), mainField: 'title' };

async function open(content, choices = {}) {
  const table = await openTable(save(content), KIND, choices);
  const rows = [];
  for await (const row of table.rows()) rows.push(row);
  return { ...table, rows, cells: rows.map(({ cells }) => cells) };
}

function encoded(text, encoding) {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(encoding).decode(bytes, { stream: true });
  return Buffer.from(Array.from(text, (letter) => letters.indexOf(letter)));
}

describe('a CSV file', () => {
  const FRENCH =
    'Titre,Prix,Détails\nŒuvre d’art encadrée,"1 250,50","À Fès\nUne ligne ""citée"""\n';
  const CELLS = ['Œuvre d’art encadrée', '1 250,50', 'À Fès\nUne ligne "citée"'];
  const separatedBy = (delimiter) =>
    FRENCH.replace(/"[^"]*"|,/g, (part) => (part === ',' ? delimiter : part));

  test.each([
    ['commas', FRENCH],
    ['semicolons', separatedBy(';')],
    ['tabs', separatedBy('\t')],
    ['a sep= line', `sep=;\n${separatedBy(';')}`],
    ['a title and an empty row', `Stock, mars;;\n\n${separatedBy(';')}`],
    ['a byte order mark', `\ufeff${FRENCH}`],
    ['UTF-16', Buffer.from(`\ufeff${FRENCH}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${FRENCH}`, 'utf16le').swap16()],
    ['big-endian UTF-16 without a mark', Buffer.from(FRENCH, 'utf16le').swap16()],
    ['Windows-1252', encoded(FRENCH, 'windows-1252')],
    ['Mac Roman', encoded(FRENCH, 'macintosh')],
  ])('with %s gives the same cells', async (_name, bytes) => {
    expect(await open(bytes)).toMatchObject({
      headers: ['Titre', 'Prix', 'Détails'],
      cells: [CELLS],
    });
  });

  test.each([
    ['windows-1256', 'شقة مشمسة للبيع'],
    ['windows-1252', 'Canapé très propre'],
    ['utf-8', 'Canapé'],
  ])('in %s is known by its last line alone', async (encoding, title) => {
    const text = `Titre;Prix\n${'A plain table of oak;100\n'.repeat(9000)}${title};5`;
    const table = await open(encoding === 'utf-8' ? text : encoded(text, encoding));
    expect(table.cells.at(-1)).toEqual([title, '5']);
  });

  test('in Windows-1256 may hold more French than Arabic', async () => {
    const text = `Titre;Prix\n${'Canapé très propre à vendre;100\n'.repeat(9)}شقة مشمسة;5`;
    expect((await open(encoded(text, 'windows-1256'))).encoding).toBe('windows-1256');
  });

  test('is read in the encoding that a person chooses', async () => {
    const table = await open(encoded('Titre\nشقة', 'windows-1256'), { encoding: 'windows-1252' });
    expect(table).toMatchObject({ encoding: 'windows-1252', cells: [['ÔÞÉ']] });
  });

  test('numbers its rows as a spreadsheet does', async () => {
    const { rows } = await open('Stock\nTitre,Prix\n"Two\nlines",5\n\nRug,9\n');
    expect(rows.map(({ number }) => number)).toEqual([3, 4, 5]);
  });

  test('without a header loses no row, and a person can say which it is', async () => {
    const headless = await open('Lampe;100\nTable;200;Fès\nTapis;300;Rabat');
    expect(headless).toMatchObject({ headers: ['A', 'B', 'C'], rowCount: 3, firstRowIsData: true });
    const words = 'Lampe;Fès\nTable;Rabat';
    expect((await open(words)).rowCount).toBe(1);
    expect((await open(words, { firstRowIsData: true })).rowCount).toBe(2);
  });

  test('keeps none of its padding, but keeps a column without a name', async () => {
    const padding = ';'.repeat(16_381);
    const table = await open(`Titre;Prix;${padding}\n${`Lampe;100;note${padding}\n`.repeat(3)}`);
    expect(table.headers).toEqual(['Titre', 'Prix', '']);
    expect(table.cells).toEqual(Array(3).fill(['Lampe', '100', 'note']));
  });

  test('gives a long cell whole, so that its row is reported for what it is', async () => {
    const { cells } = await open(`Titre,Prix\n"${'x'.repeat(280_000)}",5`);
    expect(cells[0][0]).toHaveLength(280_000);
  });

  test.each([
    ['csv_empty', ''],
    ['csv_not_text', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
    ['csv_open_quote', 'Titre,Prix\nLamp,5\n"Rug,6\nBed,7\n', 3],
    ['csv_row_too_long', `Titre,Prix\nLamp,5${','.repeat(8_000_000)}`, 2],
    ['csv_row_too_long', `Titre,Prix\n"${'x'.repeat(1_100_000)}",5`, 2],
    ['csv_too_many_columns', `Titre,Prix${',Note'.repeat(600)}\nLamp,5`],
  ])('is refused whole as %s', async (code, bytes, row = undefined) => {
    const refusal = await open(bytes).catch((error) => error);
    expect([refusal.code, refusal.details.values?.row]).toEqual([code, row]);
  });

  const awkward = fc.string({ unit: fc.constantFrom(...'=+-@\'",;|\t\r\n aéش') });

  test('gives back any cells as they were written', async () => {
    const property = fc.asyncProperty(awkward, async (cell) => {
      const { cells } = await open(csvLine(['Titre', 'Prix']) + csvLine([cell, 5]));
      expect(cells[0].map(unguarded)).toEqual([cell, '5']);
    });
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  test('of any bytes is either read or refused with a cause', async () => {
    const bytes = fc.oneof(
      fc.uint8Array(),
      awkward.map((text) => `Titre,Prix\n${text}`),
    );
    const property = fc.asyncProperty(bytes, async (content) => {
      const outcome = await open(content).catch((error) => error);
      expect('cells' in outcome || outcome instanceof Refusal, String(outcome)).toBe(true);
    });
    await fc.assert(property, { seed: 5, numRuns: 80 });
  });
});

describe('a workbook', () => {
  test('is read from the sheet with a known header, or from the one that is chosen', async () => {
    const sheets = { Notes: [['a', 'b', 'c'], ['d']], Vide: [], Été: [[], ['Titre'], ['Lampe']] };
    const file = workbookFile({ ...sheets, Cachée: [['Titre', 'Prix']] }, 'xlsx', (book) => {
      book.Workbook = { Sheets: [{}, {}, {}, { Hidden: 1 }] };
    });
    expect(await open(file)).toMatchObject({
      sheets: ['Notes', 'Été'],
      sheet: 'Été',
      rows: [{ number: 3, cells: ['Lampe'] }],
    });
    expect((await open(file, { sheet: 'notes' })).cells).toEqual([['d']]);
    await expect(open(file, { sheet: 'Hiver' })).rejects.toMatchObject({
      code: 'workbook_no_sheet',
    });
  });

  test('gives dates, numbers and formulas as their meaning', async () => {
    const number = (v, z, f) => ({ t: 'n', v, z, f });
    const cases = [
      [number(42_806, 'mm/dd/yy'), '2017-03-12'],
      [number(78_000, '#,##0'), '78000'],
      [number(1250.5, '#,##0.00\\ _€'), '1250.5'],
      [number(100, '#,##0.00\\ [$€-40C]'), '100 €'],
      [number(100, '#,##0\\ [$MAD-380C]'), '100'],
      [number(1199.988, undefined, '999.99*1.2'), '1199.99'],
      [number(1.234), '1.2340'],
      [number(6_111_234_567_890), '6111234567890'],
      [number(42, '00000'), '00042'],
      [{ t: 'e', v: 0x17 }, '#REF!'],
      [{ t: 'n', f: 'A1*2' }, '#VALUE!'],
    ];
    const { cells } = await open(
      workbookFile({ S: [['Titre'], ...cases.map(([cell]) => [cell])] }),
    );
    expect(cells.flat()).toEqual(cases.map(([, text]) => text));
  });

  test('repeats a cell that is merged over several rows', async () => {
    const rows = [['Titre', 'Rayon'], ['Lampe', 'Déco'], ['Vase'], ['Tapis']];
    const file = workbookFile({ S: rows }, 'xlsx', (book) => {
      book.Sheets.S['!merges'] = [{ s: { r: 1, c: 1 }, e: { r: 2, c: 1 } }];
    });
    expect((await open(file)).cells).toEqual([['Lampe', 'Déco'], ['Vase', 'Déco'], ['Tapis']]);
  });

  test('in .ods is refused if its repeats stand for millions of cells', async () => {
    const cell = '<table:table-cell table:number-columns-repeated="400">x</table:table-cell>';
    const row = `<table:table-row table:number-rows-repeated="900000">${cell}</table:table-row>`;
    await expect(open(await zipOf({ 'content.xml': row }))).rejects.toMatchObject({
      code: 'workbook_too_large',
    });
  });

  /** Changes the size that a ZIP states for its one file. */
  function stating(zip, size) {
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  }
  const small = () => zipOf({ 'aa/b.xml': ' '.repeat(100_000) });
  const renamed = (zip, name) =>
    Buffer.from(zip.toString('latin1').replaceAll('aa/b.xml', name), 'latin1');

  test.each([
    ['archive_too_large', (zip) => stating(zip, MAX_WORKBOOK_UNPACKED_BYTES + 1)],
    ['archive_damaged', (zip) => stating(zip, 10)],
    ['archive_damaged', (zip) => zip.subarray(0, 60)],
    ['archive_outside', (zip) => renamed(zip, '../b.xml')],
    ['archive_outside', (zip) => renamed(zip, '/a/b.xml')],
    ['csv_workbook', (zip) => zip],
  ])('is refused as %s (%#)', async (code, change) => {
    await expect(open(change(await small()))).rejects.toMatchObject({ code });
  });
});
