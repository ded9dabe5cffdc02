// Runs as a process's whole program. Given a path, it writes that workbook as lines of JSON: a
// sheet's name, then each of its rows. Given none, it makes a workbook of the rows on its input.
const { readFileSync } = require('node:fs');
const { createInterface } = require('node:readline');
const { pipeline } = require('node:stream/promises');

const { library, path, maxColumns } = JSON.parse(process.argv[1]);
const { read, write, utils, SSF } = require(library);

function dateText(serial, date1904) {
  const parts = SSF.parse_date_code(serial, { date1904 });
  if (!parts) return String(serial);
  const { y, m, d, H, M } = parts;
  const [day, time] = new Date(Date.UTC(y, m - 1, d, H, M)).toISOString().split('T');
  return [serial >= 1 && day, serial % 1 > 0 && time.slice(0, 5)].filter(Boolean).join(' ');
}

function numberText({ v, f, z = 'General', w }) {
  // '_€' only leaves room for the sign, and '[$-40C]' names a language.
  const format = z.replace(/[_*].|\[\$(?=[^\]]*\])/g, '');
  if (w && (format.includes('%') || /^[^#.,;]*00$/.test(format))) return w;
  // A price that was worked out has as many decimals as it happens to get.
  const digits = String(Number(f || z !== 'General' ? v.toFixed(2) : v.toPrecision(15)));
  const [currency = ''] = /[€£$]|\b(?:EUR|USD|GBP)\b/.exec(format) ?? [];
  // As text, exactly three decimals would read as a group of thousands.
  return `${digits.replace(/\.\d{3}$/, '$&0')} ${currency}`.trim();
}

function textOf(cell, date1904) {
  if (!cell) return '';
  // A program that writes formulas without working them out leaves no value.
  if (cell.t === 'z' || cell.v === undefined) return cell.f ? '#VALUE!' : '';
  if (cell.t === 'e') return cell.w ?? '#VALUE!';
  if (cell.t !== 'n') return String(cell.v);
  return cell.z && SSF.is_date(cell.z) ? dateText(cell.v, date1904) : numberText(cell);
}

/** A cell that is merged over several rows, such as a category, holds for each of them. */
function fillMerges(rows, merges) {
  for (const { s: first, e: last } of merges) {
    for (const row of rows.slice(first.r + 1, last.r + 1)) {
      if (row) row[first.c] = rows[first.r]?.[first.c];
    }
  }
}

function cellsOf(row, date1904) {
  const cells = [];
  row?.forEach((cell, column) => {
    const text = textOf(cell, date1904);
    if (text) cells[Math.min(column, maxColumns)] = text;
  });
  return Array.from(cells, (text) => text ?? '');
}

function* linesOf(book) {
  const date1904 = book.Workbook?.WBProps?.date1904;
  for (const [at, name] of book.SheetNames.entries()) {
    if (book.Workbook?.Sheets?.[at]?.Hidden) continue;
    const { '!data': rows = [], '!merges': merges = [] } = book.Sheets[name] ?? {};
    fillMerges(rows, merges);
    yield `${JSON.stringify(name)}\n`;
    let emptyRows = 0;
    for (const row of rows) {
      const cells = cellsOf(row, date1904);
      if (cells.length > 0) yield `${'[]\n'.repeat(emptyRows)}${JSON.stringify(cells)}\n`;
      emptyRows = cells.length > 0 ? 0 : emptyRows + 1;
    }
  }
}

function readBook() {
  const options = { dense: true, cellNF: true, cellHTML: false, sheetStubs: true };
  return pipeline(linesOf(read(readFileSync(path), options)), process.stdout);
}

/** The format reads '_x0041_' as a letter, unless its first sign is itself written that way. */
const literal = (text) => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

function cellOf(value) {
  if (value === '') return undefined;
  return typeof value === 'number' ? { t: 'n', v: value } : { t: 's', v: literal(value) };
}

async function writeBook() {
  const rows = [];
  for await (const line of createInterface({ input: process.stdin })) {
    rows.push(JSON.parse(line).map(cellOf));
  }
  const book = utils.book_new(utils.aoa_to_sheet(rows, { dense: true }));
  process.stdout.write(write(book, { type: 'buffer', bookSST: true, compression: true }));
}

if (path) readBook();
else writeBook();
