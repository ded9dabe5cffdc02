import { Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import type { Encoding } from '#domain/csv/file-choices.ts';
import { MAX_TABLE_COLUMNS, MAX_TABLE_ROW_BYTES } from '#domain/limits.ts';
import { Refusal } from '../refusal.ts';
import { type Grid, MAX_HEADER_ROW } from './grid.ts';
import { readText } from './text-file.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Room for the first rows even when each is padded to a spreadsheet's 16,384 columns. */
const START_LENGTH = 512 * 1024;

const LENIENT: Options = {
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  // What lies beyond the last column arrives as one cell, which counts towards the row's size.
  ignore_last_delimiters: MAX_TABLE_COLUMNS + 1,
  max_record_size: MAX_TABLE_ROW_BYTES,
};

function withoutPadding(cells: string[]): string[] {
  const beyond = cells[MAX_TABLE_COLUMNS];
  return beyond === undefined || /[^\s,;|"]/.test(beyond) ? cells : cells.slice(0, -1);
}

function refusalFor({ code, records }: CsvError): Refusal {
  const values = { row: Number(records) + 1, megabytes: MAX_TABLE_ROW_BYTES / 1024 / 1024 };
  return code === 'CSV_MAX_RECORD_SIZE'
    ? new Refusal(413, 'csv_row_too_long', { values })
    : new Refusal(400, 'csv_open_quote', { values });
}

/** Shortens the padding at the end of rows, which the parser would go through byte by byte. */
async function* unpadded(texts: AsyncIterable<string>, delimiter: string) {
  const run = delimiter.repeat(MAX_TABLE_COLUMNS + 1);
  const padding = new RegExp(`[${delimiter}]{${run.length},}([\\r\\n]?)`, 'g');
  for await (const text of texts)
    yield text.replace(padding, (whole, lineEnd) => (lineEnd ? run + lineEnd : whole));
}

async function* readRecords(path: string, encoding: Encoding, delimiter: string) {
  const text = Readable.from(unpadded(readText(path, encoding), delimiter), { highWaterMark: 1 });
  const records = text.pipe(parse({ ...LENIENT, delimiter }));
  text.on('error', (error) => records.destroy(error));
  try {
    for await (const cells of records) yield withoutPadding(cells);
  } catch (error) {
    throw error instanceof CsvError ? refusalFor(error) : error;
  } finally {
    text.destroy();
  }
}

/** The file under each delimiter that it may have. */
export async function csvGrids(path: string, encoding: Encoding): Promise<Grid[]> {
  let start = '';
  for await (const text of readText(path, encoding)) {
    start += text;
    if (start.length >= START_LENGTH) break;
  }
  // The start may end inside a quoted cell.
  const options = { ...LENIENT, to: MAX_HEADER_ROW, skip_records_with_error: true };
  const delimiters = DELIMITERS.filter((each) => each === ',' || start.includes(each));
  return delimiters.map((delimiter) => ({
    sheet: null,
    start: parseAll(start, { ...options, delimiter }).map(withoutPadding),
    records: () => readRecords(path, encoding, delimiter),
  }));
}
