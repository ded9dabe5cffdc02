import type { CsvImport, ImportedRow } from '#domain/csv/csv-import.ts';
import type { Locale } from '#domain/locales.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { differences } from './ad-values.ts';
import {
  choicesOf,
  countsOf,
  headersOf,
  type ImportRow,
  importsOf,
  lastApplied,
  layoutOf,
} from './import-rows.ts';
import { keptPhotos } from './photos/kept-archive.ts';
import { isMissing } from './reading/cell-text.ts';
import { hasTitles, mappingWarnings } from './reading/columns.ts';
import { excerpt, wordSkip, wordWarning } from './reading/notes.ts';
import { adReader } from './reading/read-ad.ts';
import { type Range, readRows, type StockRow } from './stock-rows.ts';

const ROWS_SHOWN = 5;
/** A column's example is its first value within this many rows. */
const ROWS_SAMPLED = 30;

async function undoOf(db: Db, { id, owner_id, state }: ImportRow): Promise<CsvImport['undo']> {
  if (state === 'undoing') return 'running';
  if (state === 'undone') return 'done';
  const isLast = state === 'done' && lastApplied(await importsOf(db, owner_id))?.id === id;
  return isLast ? 'possible' : null;
}

/** An import as its owner sees it; nothing while it is still arriving. */
export async function describeImport(
  context: Context,
  stock: ImportRow | undefined,
  locale: Locale,
): Promise<CsvImport | null> {
  if (!stock || stock.state === 'receiving' || stock.state === 'discarded') return null;
  const { db } = context;
  const { id, total, revision } = stock;
  const state = stock.state === 'preview' || stock.state === 'running' ? stock.state : 'done';
  const headers = headersOf(stock);
  const { mapping, categories, fetchPhotos, missing } = choicesOf(stock);
  const { sheets = [], sheet = null, encoding = null, firstRowIsData = false } = layoutOf(stock);
  const market = await currentMarket(db);
  const reader = adReader(context, market, { headers, mapping, categories });

  const list = state === 'preview' ? undefined : 'skipped';
  const sample = await readRows(db, id, { list, limit: ROWS_SAMPLED });
  const rows: CsvImport['rows'] = [];
  for (const { number, cells, skip, outcome } of sample.slice(0, ROWS_SHOWN)) {
    if (outcome === 'missing') break;
    const reading = list && skip ? { skip } : await reader.read(cells);
    const title = excerpt(cells[mapping.indexOf('title')] ?? '');
    if ('ad' in reading) rows.push({ row: number, ...reading.ad });
    else rows.push({ row: number, title, reason: wordSkip(reading.skip, locale) });
  }
  const columns = headers.map((header, at) => ({
    header: excerpt(header),
    example: excerpt(
      sample.map(({ cells }) => cells[at]?.trim()).find((cell) => cell && !isMissing(cell)) ?? '',
    ),
  }));
  const labels: string[] = JSON.parse(stock.labels);
  const counts = countsOf(stock);
  return {
    ...{ id, state, revision, total, rows, startedAt: stock.started_at },
    ...{ sheets, sheet, encoding, firstRowIsData, columns, mapping, fetchPhotos, missing },
    undo: await undoOf(db, stock),
    hasTitle: hasTitles(mapping),
    warnings: mappingWarnings(market, headers, mapping).map((note) => wordWarning(note, locale)),
    labels: labels.map((label) => ({ label, category: reader.categoryOf(label) ?? null })),
    photos:
      state === 'preview' ? ((await keptPhotos(context, stock.owner_id))?.names.length ?? 0) : 0,
    counts: stock.stock_mark || state === 'done' ? counts : null,
    published: counts.published,
    held: counts.held,
    skipped: state === 'preview' ? 0 : counts.skipped + counts.same,
  };
}

function describeRow(row: StockRow, locale: Locale): ImportedRow {
  const { number, outcome, title, skip, warnings, plan } = row;
  const { before, after } = (outcome !== 'same' && plan) || {};
  return {
    ...{ row: outcome === 'missing' ? null : number, title, before, after },
    changed: before && after ? differences(before, after) : [],
    notes: [
      ...(skip ? [wordSkip(skip, locale)] : []),
      ...warnings.map((note) => wordWarning(note, locale)),
    ],
  };
}

export async function describeRows(
  db: Db,
  id: string,
  range: Range & { limit: number },
  locale: Locale,
) {
  const rows = await readRows(db, id, { ...range, limit: range.limit + 1 });
  const shown = rows.slice(0, range.limit);
  const nextCursor = rows.length > shown.length ? String(shown.at(-1)?.number) : null;
  return { data: shown.map((row) => describeRow(row, locale)), nextCursor };
}
