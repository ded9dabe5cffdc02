import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { AdValues, Counts } from '#domain/csv/csv-import.ts';
import type { RowList } from '#domain/csv/import-terms.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Origin } from './origins.ts';
import type { Note } from './reading/notes.ts';
import type { AdReading } from './reading/read-ad.ts';

type Outcome = 'unread' | Exclude<RowList, 'warned'>;

/** What an import will do to one ad, as its preview showed. It is kept for the undo. */
export interface Plan {
  listingId: string;
  /** Absent for a new ad. */
  before?: AdValues & { version: number };
  after: AdValues;
  origin?: Origin;
  formerOrigin?: Origin;
  /** The rest of what the row says. Absent for an ad that the file lacks. */
  reading?: Omit<AdReading, 'ad'>;
}

/** A row of the file, or an ad that the file lacks, which is numbered after the last row. */
export interface StockRow {
  number: number;
  cells: string[];
  outcome: Outcome;
  title: string;
  skip?: Note;
  warnings: Note[];
  plan?: Plan;
}

interface StoredRow {
  import_id: string;
  number: number;
  cells: string;
  outcome: Outcome;
  title: string;
  skip: string | null;
  warnings: string | null;
  plan: string | null;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    stock_rows: StoredRow;
  }
}

export const ROWS_PER_PAGE = 100;

function notesOf({ skip, warnings }: Pick<StoredRow, 'skip' | 'warnings'>) {
  const notes: Pick<StockRow, 'skip' | 'warnings'> = {
    skip: skip ? JSON.parse(skip) : undefined,
    warnings: warnings ? JSON.parse(warnings) : [],
  };
  return notes;
}

function parsed(row: StoredRow): StockRow {
  const { number, outcome, title } = row;
  const plan = row.plan ? JSON.parse(row.plan) : undefined;
  return { number, outcome, title, plan, cells: JSON.parse(row.cells), ...notesOf(row) };
}

/** Adds these rows, or replaces those of the same number. */
export async function saveRows(db: Db, importId: string, rows: StockRow[]): Promise<void> {
  if (rows.length === 0) return;
  const stored = rows.map(({ number, cells, outcome, title, skip, warnings, plan }) => ({
    ...{ import_id: importId, number, outcome, title, cells: JSON.stringify(cells) },
    skip: skip ? JSON.stringify(skip) : null,
    warnings: warnings.length > 0 ? JSON.stringify(warnings) : null,
    plan: plan ? JSON.stringify(plan) : null,
  }));
  await db
    .insertInto('stock_rows')
    .values(stored)
    .onConflict((conflict) =>
      conflict.columns(['import_id', 'number']).doUpdateSet(({ ref }) => ({
        outcome: ref('excluded.outcome'),
        title: ref('excluded.title'),
        skip: ref('excluded.skip'),
        warnings: ref('excluded.warnings'),
        plan: ref('excluded.plan'),
      })),
    )
    .execute();
}

export interface Range {
  list?: RowList;
  after?: number;
  limit?: number;
}

export async function readRows(db: Db, importId: string, range: Range): Promise<StockRow[]> {
  const { list, after = 0, limit = ROWS_PER_PAGE } = range;
  let rows = db.selectFrom('stock_rows').selectAll().where('import_id', '=', importId);
  if (list === 'warned') rows = rows.where('warnings', 'is not', null);
  else if (list) rows = rows.where('outcome', '=', list);
  const page = rows.where('number', '>', after).orderBy('number').limit(limit);
  return (await page.execute()).map(parsed);
}

export async function* pagesOfRows(db: Db, importId: string, range: Range = {}) {
  let rows = await readRows(db, importId, range);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    await letOthersRun();
    rows = await readRows(db, importId, { ...range, after: last.number });
  }
}

const OUTCOMES_PER_READ = 2000;

/** What became of each row of the file, without its cells or its plan, which are slow to read. */
export async function* pagesOfOutcomes(db: Db, importId: string) {
  const outcomes = db
    .selectFrom('stock_rows')
    .select(['number', 'outcome', 'skip', 'warnings'])
    .where('import_id', '=', importId)
    .orderBy('number')
    .limit(OUTCOMES_PER_READ);
  let rows = await outcomes.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows.map(({ number, outcome, ...notes }) => ({ number, outcome, ...notesOf(notes) }));
    rows = await outcomes.where('number', '>', last.number).execute();
  }
}

/** Adds a row to the counts, or with -1 takes it out. */
export function tally(counts: Counts, { outcome, warnings }: StockRow, step: 1 | -1 = 1): void {
  if (outcome !== 'unread') counts[outcome] += step;
  if (warnings.length > 0) counts.warned += step;
}
