import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import * as XLSX from '@e965/xlsx';
import { afterAll } from 'vitest';
import { ZipFile } from 'yazl';

/** Gives a function that saves a file in a folder of this test file's own, and gives its path. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'joutia-stock-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (content, name = 'file') => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
}

export function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** Sheets by name, each a list of rows. `change` may alter the workbook before it is saved. */
export function workbookFile(sheets, bookType = 'xlsx', change = (_book) => {}) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  change(book);
  return XLSX.write(book, { type: 'buffer', bookType, compression: true });
}
