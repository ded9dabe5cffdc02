import { BYTE_ORDER_MARK, csvLine, unguarded } from '#domain/csv/spreadsheet-text.ts';
import { LOCALES, type Locale } from '#domain/locales.ts';
import type { Market } from '#domain/market/market.ts';
import type { Db } from '#server/platform/database/store.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { headersOf, type ImportRow } from './import-rows.ts';
import { matchColumns } from './reading/columns.ts';
import { type Note, wordSkip } from './reading/notes.ts';
import type { StockFile } from './reading/stock-file.ts';
import { pagesOfRows } from './stock-rows.ts';

export interface ImportedFile extends StockFile {
  /** It holds only some rows of the stock, so it says nothing of the ads that it lacks. */
  isPartial?: boolean;
  rows(): AsyncGenerator<{ number: number; cells: string[]; skip?: Note }>;
}

function addedHeaders(locale: Locale): string[] {
  const word = wordsIn(locale);
  return [word('csv.report.row'), word('csv.report.reason')];
}

/** The rows left out, each with its number and reason, as a file to correct and import again. */
export async function* rejectedRows(db: Db, stock: ImportRow, locale: Locale) {
  const headers = headersOf(stock);
  yield BYTE_ORDER_MARK + csvLine([...addedHeaders(locale), ...headers]);
  for await (const rows of pagesOfRows(db, stock.id, { list: 'skipped' })) {
    for (const { number, cells, skip } of rows) {
      const padding = headers.slice(cells.length).map(() => '');
      if (skip)
        yield csvLine([number, wordSkip(skip, locale), ...cells.map(unguarded), ...padding]);
    }
  }
}

/** A file of rejected rows loses the columns that were added, and so reads as the first one did. */
export function withoutReasons(market: Market, file: StockFile): ImportedFile {
  const [first, second, ...headers] = file.headers;
  const locale = LOCALES.find((each) => addedHeaders(each).join() === [first, second].join());
  if (!locale) return file;
  async function* rows(locale: Locale) {
    for await (const {
      number,
      cells: [, reason, ...cells],
    } of file.rows()) {
      // Without the row that it clashed with, it would pass for a change to that row's ad.
      const skip = cells
        .map((cell) => ({ code: 'reference_taken', values: { reference: cell.trim() } }))
        .find(
          (note) => reason?.includes(note.values.reference) && wordSkip(note, locale) === reason,
        );
      yield { number, cells, skip };
    }
  }
  const mapping = matchColumns(market, headers);
  return { ...file, headers, mapping, rows: () => rows(locale), isPartial: true };
}
