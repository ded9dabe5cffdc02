import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type ColumnMapping, csvFields } from '#domain/csv/csv-fields.ts';
import { newId } from '#domain/ids.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { CsvRow } from '#server/platform/csv/csv-file.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { matchColumns, openStockFile } from './columns.ts';
import {
  deleteUpload,
  expectUpload,
  lockedUpload,
  type UploadRow,
  updateUpload,
} from './upload-rows.ts';

const MAX_UPLOAD_ROWS = 100_000;
const ROWS_PER_INSERT = 300;

/** Keeps the rows of a file in place of the account's last one. No ad is made yet. */
export async function receiveUpload(
  context: Context,
  ownerId: string,
  path: string,
): Promise<UploadRow> {
  const market = await currentMarket(context.db);
  const { headers, rowCount, rows } = await openStockFile(market, path, MAX_UPLOAD_ROWS);
  if (rowCount === 0) throw new Refusal(400, 'csv_no_rows');
  const id = newId();
  await transact(context, async (write) => {
    if ((await lockedUpload(write, ownerId))?.state === 'running')
      throw new Refusal(409, 'csv_running');
    await deleteUpload(write, ownerId);
    const layout = {
      headers: JSON.stringify(headers),
      mapping: JSON.stringify(matchColumns(market, headers)),
    };
    const counts = { total: rowCount, last_row: 0, published: 0, held: 0, skipped: 0 };
    await write.db
      .insertInto('csv_imports')
      .values({
        id,
        owner_id: ownerId,
        state: 'receiving',
        ...layout,
        ...counts,
        created_at: write.now,
      })
      .execute();
  });

  const keep = (batch: CsvRow[], state: UploadRow['state']) =>
    transact(context, async (write) => {
      expectUpload(await lockedUpload(write, ownerId), id);
      const values = batch.map(({ number, cells }) => ({
        import_id: id,
        number,
        cells: JSON.stringify(cells),
        skip: null,
      }));
      await write.db.insertInto('csv_rows').values(values).execute();
      return updateUpload(write, id, { state });
    });
  const atHand: CsvRow[] = [];
  for await (const row of rows()) {
    if (atHand.length === ROWS_PER_INSERT) {
      await keep(atHand.splice(0), 'receiving');
      await letOthersRun();
    }
    atHand.push(row);
  }
  return keep(atHand, 'preview');
}

export async function correctMapping(
  write: Write,
  ownerId: string,
  id: string,
  mapping: ColumnMapping,
): Promise<UploadRow> {
  const upload = expectUpload(await lockedUpload(write, ownerId), id);
  if (upload.state !== 'preview') throw new Refusal(409, 'csv_running');
  const fields = csvFields(await currentMarket(write.db));
  const isKnown = mapping.every((field) => field === null || fields.includes(field));
  if (!isKnown || mapping.length !== JSON.parse(upload.headers).length)
    throw invalidInput({ mapping: { code: 'invalid' } });
  return updateUpload(write, id, { mapping: JSON.stringify(mapping) });
}
