import { Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { nameKey } from '#domain/text/names.ts';
import { Refusal } from '../refusal.ts';
import { detectEncoding, readText } from './encoding.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may stand, below titles and notes. */
const MAX_HEADER_ROW = 30;
const MAX_COLUMNS = 500;

const LENIENT: Options = {
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  max_record_size: 256 * 1024,
};

const TOTALS = new Set(['total', 'totaux', 'grandtotal', 'totalgeneral', 'المجموع']);

/** True of the label of a row that sums the others. */
export const isTotal = (cell: string) => TOTALS.has(nameKey(cell));

export interface CsvRow {
  /** As a spreadsheet numbers it: the first row of the file is 1, and a line break in a cell is no row. */
  number: number;
  cells: string[];
}

export interface CsvFile {
  headers: string[];
  /** The rows below the header. */
  rowCount: number;
  rows(): AsyncGenerator<CsvRow>;
}

/** What kind of file is expected. */
export interface CsvKind {
  /** The field that each of these headers names, or null. */
  fieldsOf(headers: string[]): (string | null)[];
  /** The one column that such a file must have. */
  mainField: string;
  maxRows?: number;
}

interface Layout {
  delimiter: string;
  header: CsvRow;
}

/** The delimiter and the row under which the most columns are known, or failing that, filled. */
function findLayout(start: string, { fieldsOf, mainField }: CsvKind): Layout | undefined {
  let best: Layout | undefined;
  let bestScore = 0;
  for (const delimiter of DELIMITERS) {
    // The sample may end inside a quoted cell.
    const records = parseAll(start, {
      ...LENIENT,
      delimiter,
      to: MAX_HEADER_ROW,
      skip_records_with_error: true,
    });
    for (const [index, cells] of records.entries()) {
      if (cells.length > MAX_COLUMNS) continue;
      const known = fieldsOf(cells).filter(Boolean);
      const filled = cells.filter((cell) => cell.trim()).length;
      // One known word may be a chance value in a row of data, unless it is the main one.
      const score =
        known.length > 1 || known[0] === mainField
          ? known.length * MAX_COLUMNS
          : Math.min(filled, 3);
      if (score > bestScore)
        [best, bestScore] = [{ delimiter, header: { number: index + 1, cells } }, score];
    }
  }
  return best;
}

async function* readRows(path: string, encoding: string, { delimiter, header }: Layout) {
  const text = Readable.from(readText(path, encoding), { highWaterMark: 1 });
  const records = text.pipe(parse({ ...LENIENT, delimiter }));
  text.on('error', (error) => records.destroy(error));
  let number = 0;
  try {
    for await (const cells of records) {
      if (++number > header.number) yield { number, cells };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(400, 'csv_open_quote', { values: { row: Number(error.records) + 1 } });
  } finally {
    text.destroy();
  }
}

/** Reads the file through once, so that one that is broken is refused before any row is used. */
export async function openCsv(path: string, kind: CsvKind): Promise<CsvFile> {
  const { maxRows = Number.POSITIVE_INFINITY } = kind;
  const encoding = await detectEncoding(path);
  let layout: Layout | undefined;
  for await (const start of readText(path, encoding)) {
    layout = findLayout(start, kind);
    break;
  }
  if (!layout) throw new Refusal(400, 'csv_empty');
  const rows = readRows.bind(null, path, encoding, layout);
  let rowCount = 0;
  for await (const _row of rows()) {
    if (++rowCount > maxRows)
      throw new Refusal(413, 'csv_too_many_rows', { values: { max: maxRows } });
  }
  return { headers: layout.header.cells.map((header) => header.trim()), rowCount, rows };
}
