import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { BYTE_ORDER_MARK, csvLine, unguarded } from '#domain/csv/spreadsheet-text.ts';
import type { Locale } from '#domain/locales.ts';
import { shortened } from '#domain/text/characters.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { readAd, wordSkip } from './read-ad.ts';
import { rowsOfUpload, type UploadRow } from './upload-rows.ts';

const ROWS_SHOWN = 5;
/** A column's example is its first value within this many rows. */
const ROWS_SAMPLED = 30;
const EXCERPT_LENGTH = 60;
const ROWS_PER_READ = 500;

const excerpt = (text = '') => shortened(text.trim(), EXCERPT_LENGTH);

/** An upload as its owner sees it; nothing while it is still arriving. */
export async function describeUpload(
  db: Db,
  upload: UploadRow | undefined,
  locale: Locale,
): Promise<CsvImport | null> {
  if (!upload || upload.state === 'receiving') return null;
  const { id, state, total, published, held, skipped } = upload;
  const headers: string[] = JSON.parse(upload.headers);
  const mapping: ColumnMapping = JSON.parse(upload.mapping);
  const first = rowsOfUpload(db, id).limit(ROWS_SAMPLED);
  const stored = await (state === 'preview'
    ? first
    : first.where('number', '<=', upload.last_row)
  ).execute();
  const sample = stored.map((row) => ({ ...row, cells: JSON.parse(row.cells) as string[] }));

  const market = await currentMarket(db);
  const rows = sample.slice(0, ROWS_SHOWN).map(({ number, cells, skip }) => {
    const reading = skip ? { skip: JSON.parse(skip) } : readAd(market, cells, headers, mapping);
    if ('ad' in reading) return { row: number, ...reading.ad };
    return {
      row: number,
      title: excerpt(cells[mapping.indexOf('title')]),
      reason: wordSkip(reading.skip, locale),
    };
  });
  const columns = headers.map((header, at) => ({
    header: excerpt(header),
    example: excerpt(sample.find(({ cells }) => cells[at]?.trim())?.cells[at]),
  }));
  return { id, state, columns, mapping, total, published, held, skipped, rows };
}

/** The rows left out, each with its number and reason, as a file to correct and import again. */
export async function* rejectedRows(
  db: Db,
  upload: UploadRow,
  locale: Locale,
): AsyncGenerator<string> {
  const word = wordsIn(locale);
  yield BYTE_ORDER_MARK +
    csvLine([word('csv.report.row'), word('csv.report.reason'), ...JSON.parse(upload.headers)]);
  const rejected = rowsOfUpload(db, upload.id)
    .where('number', '<=', upload.last_row)
    .limit(ROWS_PER_READ);
  let rows = await rejected.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    for (const { number, cells, skip } of rows) {
      if (skip)
        yield csvLine([
          number,
          wordSkip(JSON.parse(skip), locale),
          ...JSON.parse(cells).map(unguarded),
        ]);
    }
    await letOthersRun();
    rows = await rejected.where('number', '>', last.number).execute();
  }
}
