import { setImmediate as letOthersRun } from 'node:timers/promises';
import { newId } from '#domain/ids.ts';
import type { Context } from '#server/platform/context.ts';
import { flag } from '#server/platform/database/tables.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import {
  type Choices,
  type FileLayout,
  type ImportRow,
  lockedImport,
  updateImport,
} from './import-rows.ts';
import type { ImportedFile } from './rejected-rows.ts';
import { type StockRow, saveRows } from './stock-rows.ts';

const ROWS_PER_INSERT = 300;

export function addImport(
  write: Write,
  { owner_id, source }: Pick<ImportRow, 'owner_id' | 'source'>,
  file: ImportedFile,
  choices: Choices,
): Promise<ImportRow> {
  const { sheets, sheet, encoding, firstRowIsData, isPartial, mapping } = file;
  const layout: FileLayout = {
    sheets,
    sheet,
    encoding,
    firstRowIsData,
    isPartial,
    proposed: mapping,
  };
  return write.db
    .insertInto('stock_imports')
    .values({
      ...{ id: newId(), owner_id, source, state: 'receiving', shown: flag(source === 'upload') },
      headers: JSON.stringify(file.headers),
      file: JSON.stringify(layout),
      choices: JSON.stringify(choices),
      ...{ total: file.rowCount, revision: 0, stock_mark: null, counts: '{}', labels: '[]' },
      ...{ last_row: 0, undone_row: 0, digest: null },
      ...{ created_at: write.now, started_at: null, touched_at: write.now },
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Stores the rows of a file, after which it can be compared with the stock. No ad changes yet. */
export async function receiveRows(context: Context, stock: ImportRow, file: ImportedFile) {
  const keep = (rows: StockRow[], state: ImportRow['state']) =>
    transact(context, async (write) => {
      if (!(await lockedImport(write, stock))) throw new Refusal(404, 'csv_gone');
      await saveRows(write.db, stock.id, rows);
      return updateImport(write, stock.id, { state });
    });
  const atHand: StockRow[] = [];
  for await (const row of file.rows()) {
    if (atHand.length === ROWS_PER_INSERT) {
      await keep(atHand.splice(0), 'receiving');
      await letOthersRun();
    }
    atHand.push({ ...row, outcome: 'unread', title: '', warnings: [] });
  }
  return keep(atHand, 'preview');
}
