import type { Encoding, FileChoices } from '#domain/csv/file-choices.ts';
import { MAX_TABLE_COLUMNS } from '#domain/limits.ts';
import { nameKey } from '#domain/text/names.ts';
import { Refusal } from '../refusal.ts';
import { csvGrids } from './csv-grids.ts';
import { filledWidth, type Grid } from './grid.ts';
import {
  alignColumns,
  columnLetters,
  findHeader,
  laterHeaderTest,
  looksLikeData,
  type TableKind,
} from './headers.ts';
import { detectEncoding } from './text-file.ts';
import { isWorkbook, workbookGrids } from './workbook.ts';

export interface TableRow {
  /** As a spreadsheet numbers it: the first row of the file is 1, and a line break in a cell is no row. */
  number: number;
  /** In the order of the table's headers, up to the last cell that holds something. */
  cells: string[];
}

export interface Table {
  /** The columns' letters, if the first row is data. */
  headers: string[];
  /** The rows below the header. */
  rowCount: number;
  rows(): AsyncGenerator<TableRow>;
  /** A workbook's sheets, and the one that is read. */
  sheets: string[];
  sheet: string | null;
  /** Null for a workbook. */
  encoding: Encoding | null;
  firstRowIsData: boolean;
}

export interface TableOptions extends FileChoices {
  maxRows?: number;
}

/** The rows under one header. */
interface Section {
  /** The number of the header's row. */
  number: number;
  header: string[];
  /** How many columns its rows fill. */
  width: number;
}

async function* rowsBelow(grid: Grid, headerNumber: number): AsyncGenerator<TableRow> {
  let number = 0;
  for await (const cells of grid.records()) if (++number > headerNumber) yield { number, cells };
}

function refuseWide(columns: number): void {
  if (columns > MAX_TABLE_COLUMNS)
    throw new Refusal(413, 'csv_too_many_columns', { values: { max: MAX_TABLE_COLUMNS } });
}

/** Reads the grid through once, so that a broken file is refused before any row is used. */
async function survey(grid: Grid, first: Section, kind: TableKind, maxRows = Infinity) {
  const isHeader = laterHeaderTest(first.header, kind);
  const sections = [first];
  let section = first;
  let rowCount = 0;
  for await (const { number, cells } of rowsBelow(grid, first.number)) {
    if (++rowCount > maxRows)
      throw new Refusal(413, 'csv_too_many_rows', { values: { max: maxRows } });
    if (isHeader(cells) && String(cells) !== String(section.header)) {
      section = { number, header: cells, width: 0 };
      sections.push(section);
    }
    section.width = Math.max(section.width, filledWidth(cells));
  }
  return { sections, rowCount };
}

/** A section's headers without their padding. A column that has values but no name stays. */
function namesOf({ header, width }: Section, grid: Grid): string[] {
  // In a CSV file, cells beyond the header's last delimiter come from a stray one: see `arranged`.
  const room = grid.sheet === null && header.length > 0 ? header.length : Infinity;
  const length = Math.max(filledWidth(header), Math.min(width, room));
  return Array.from({ length }, (_, at) => header[at]?.trim() ?? '');
}

/** Cells that their own header has no column for stay beyond the table's last, to be reported. */
function arranged(cells: string[], columns: number[], width: number): string[] {
  const row = new Array<string>(width).fill('');
  for (const [at, cell] of cells.entries()) row[columns[at] ?? row.length] = cell;
  return row;
}

function chosenGrids(grids: Grid[], sheets: string[], sheet: string | undefined): Grid[] {
  if (sheet === undefined || sheets.length === 0) return grids;
  const name = sheets.includes(sheet)
    ? sheet
    : sheets.find((each) => nameKey(each) === nameKey(sheet));
  if (name !== undefined) return grids.filter((grid) => grid.sheet === name);
  throw new Refusal(400, 'workbook_no_sheet', { values: { sheet, sheets: sheets.join(', ') } });
}

/** A CSV file or a workbook, as a header and the rows below it. */
export async function openTable(
  path: string,
  kind: TableKind,
  options: TableOptions = {},
): Promise<Table> {
  const encoding = (await isWorkbook(path))
    ? null
    : (options.encoding ?? (await detectEncoding(path)));
  const grids = await (encoding ? csvGrids(path, encoding) : workbookGrids(path));
  const sheets = grids.flatMap(({ sheet }) => sheet ?? []);
  const found = findHeader(chosenGrids(grids, sheets, options.sheet), kind);
  if (!found) throw new Refusal(400, 'csv_empty');

  const { grid, index } = found;
  const firstRowIsData = options.firstRowIsData ?? looksLikeData(found);
  // Without a header, only titles of one cell may stand above the data.
  const firstFullRow = grid.start.findIndex((cells) => filledWidth(cells) > 1);
  const first = firstRowIsData
    ? { number: Math.max(0, Math.min(index, firstFullRow)), header: [], width: 0 }
    : { number: index + 1, header: grid.start[index] ?? [], width: 0 };
  refuseWide(filledWidth(first.header));
  const { sections, rowCount } = await survey(grid, first, kind, options.maxRows);

  const names = namesOf(first, grid);
  const headers = firstRowIsData ? names.map((_, at) => columnLetters(at)) : [...names];
  const columnsFrom = new Map<number, number[]>();
  for (const section of sections.slice(1)) {
    columnsFrom.set(section.number, alignColumns(headers, namesOf(section, grid), kind));
    refuseWide(headers.length);
  }
  refuseWide(headers.length);

  async function* rows() {
    let columns = [...names.keys()];
    for await (const { number, cells } of rowsBelow(grid, first.number)) {
      columns = columnsFrom.get(number) ?? columns;
      const row = columnsFrom.has(number) ? headers : arranged(cells, columns, headers.length);
      yield { number, cells: row.slice(0, filledWidth(row)) };
    }
  }
  return { headers, rowCount, rows, sheets, sheet: grid.sheet, encoding, firstRowIsData };
}
