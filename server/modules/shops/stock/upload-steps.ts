import { csvFields } from '#domain/csv/csv-fields.ts';
import type { Correction, Start } from '#domain/csv/csv-import.ts';
import type { FileChoices } from '#domain/csv/file-choices.ts';
import { findCategory } from '#domain/market/categories.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue } from '#server/platform/jobs/job.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { markOfStock, outdate } from './compare/compare-stock.ts';
import { tidyImports } from './forget-imports.ts';
import { compareUploadJob, importJob } from './import-jobs.ts';
import {
  type Choices,
  choicesOf,
  expectImport,
  headersOf,
  type ImportRow,
  importsOf,
  isBusy,
  lastApplied,
  lockedImports,
  updateImport,
} from './import-rows.ts';
import { forgetPhotoArchive, keepPhotoArchive } from './photos/kept-archive.ts';
import { requireTitle } from './reading/columns.ts';
import { openStockFile } from './reading/stock-file.ts';
import { addImport, receiveRows } from './receive-file.ts';
import { withoutReasons } from './rejected-rows.ts';
import { firstChoices, rememberChoices } from './remembered-choices.ts';

const MAX_UPLOAD_ROWS = 100_000;

const running = () => new Refusal(409, 'csv_running');

function queueComparison(write: Write, ownerId: string) {
  return enqueue(write, compareUploadJob, ownerId, { mergeKey: ownerId });
}

async function compareAgain(write: Write, upload: ImportRow, changes?: Partial<ImportRow>) {
  await queueComparison(write, upload.owner_id);
  return outdate(write, upload, changes);
}

function expectUpload(imports: ImportRow[], id: string): ImportRow {
  return expectImport(
    imports.filter(({ shown }) => shown),
    id,
  );
}

function expectPreview(imports: ImportRow[], id: string): ImportRow {
  const upload = expectUpload(imports, id);
  if (upload.state !== 'preview') throw running();
  return upload;
}

/** An upload that an earlier release kept has yet to be compared, and no job is queued for it. */
export async function currentUpload(context: Context, ownerId: string) {
  const upload = (await importsOf(context.db, ownerId)).find(({ shown }) => shown);
  if (upload?.state === 'preview' && upload.revision === 0)
    await transact(context, (write) => queueComparison(write, ownerId));
  return upload;
}

export async function appliedImport(context: Context, ownerId: string) {
  const imports = await importsOf(context.db, ownerId);
  if (!imports.some(isBusy)) return lastApplied(imports);
  // Taking the lock ends the import of a command that was killed, so that it can be undone.
  return lastApplied(await transact(context, (write) => lockedImports(write, ownerId)));
}

/** Keeps a file in place of the account's last upload, and has it compared with the stock. */
export async function receiveUpload(
  context: Context,
  ownerId: string,
  path: string,
  fileChoices: FileChoices,
): Promise<ImportRow> {
  const market = await currentMarket(context.db);
  const options = { ...fileChoices, maxRows: MAX_UPLOAD_ROWS };
  const file = withoutReasons(market, await openStockFile(market, path, options));
  if (file.rowCount === 0) throw new Refusal(400, 'csv_no_rows');
  const added = await transact(context, async (write) => {
    const imports = await lockedImports(write, ownerId);
    const former = imports.find(({ shown }) => shown);
    if (former && isBusy(former)) throw running();
    if (former) await updateImport(write, former.id, { shown: 0 });
    // The same file may be coming again for another sheet, and keeps its photos then.
    if (former?.state !== 'preview') await forgetPhotoArchive(write, ownerId);
    await tidyImports(write, ownerId);
    const choices = await firstChoices(write.db, market, ownerId, file);
    return addImport(write, { owner_id: ownerId, source: 'upload' }, file, choices);
  });
  const upload = await receiveRows(context, added, file);
  await transact(context, (write) => queueComparison(write, ownerId));
  return upload;
}

export async function correctUpload(
  write: Write,
  ownerId: string,
  id: string,
  correction: Correction,
): Promise<ImportRow> {
  const upload = expectPreview(await lockedImports(write, ownerId), id);
  const market = await currentMarket(write.db);
  const former = choicesOf(upload);
  const { mapping = former.mapping, fetchPhotos = former.fetchPhotos } = correction;
  const fields = csvFields(market);
  const isKnown = mapping.every((field) => field === null || fields.includes(field));
  if (!isKnown || mapping.length !== headersOf(upload).length)
    throw invalidInput({ mapping: { code: 'invalid' } });

  const categories = new Map(Object.entries(former.categories));
  for (const { label, category } of correction.categories ?? []) {
    const known = category === null ? undefined : findCategory(market, category);
    if (known) categories.set(label, known.id);
    else if (category === null) categories.delete(label);
    else throw invalidInput({ category: { code: 'unknown_category' } });
  }
  const next: Choices = {
    ...former,
    mapping,
    fetchPhotos,
    categories: Object.fromEntries(categories),
  };
  const choices = JSON.stringify(next);
  return choices === JSON.stringify(former) ? upload : compareAgain(write, upload, { choices });
}

export async function addPhotos(context: Context, ownerId: string, id: string, zipPath: string) {
  expectPreview(await importsOf(context.db, ownerId), id);
  await keepPhotoArchive(context, ownerId, zipPath);
  return transact(context, async (write) =>
    compareAgain(write, expectPreview(await lockedImports(write, ownerId), id)),
  );
}

/** Marks an import as running. An account runs one at a time, or two could each make the same ad. */
export async function begin(write: Write, stock: ImportRow, changes: Partial<ImportRow> = {}) {
  await rememberChoices(write.db, stock);
  return updateImport(write, stock.id, { ...changes, state: 'running', started_at: write.now });
}

/** Asking again changes nothing. Without a revision, the file is applied to the stock as it stands. */
export async function startUpload(context: Context, ownerId: string, id: string, start: Start) {
  const { revision, missing = 'keep' } = start;
  const result = await transact(context, async (write) => {
    const imports = await lockedImports(write, ownerId);
    const upload = expectUpload(imports, id);
    if (upload.state !== 'preview') return upload;
    if (imports.some(isBusy)) throw running();
    requireTitle(headersOf(upload), choicesOf(upload).mapping);
    const isCurrent = upload.stock_mark === (await markOfStock(write.db, ownerId));
    if (revision !== undefined && !isCurrent) return compareAgain(write, upload);
    if (revision !== undefined && revision !== upload.revision) return upload;
    if (!isCurrent) await outdate(write, upload);
    await enqueue(write, importJob, ownerId);
    return begin(write, upload, { choices: JSON.stringify({ ...choicesOf(upload), missing }) });
  });
  if (result.state === 'preview') throw new Refusal(409, 'csv_outdated');
  return result;
}

/** Takes an upload off the screen, and stops it if it is running. What it did can still be undone. */
export async function closeUpload(write: Write, ownerId: string, id: string): Promise<void> {
  const upload = expectUpload(await lockedImports(write, ownerId), id);
  const state = upload.state === 'running' ? 'done' : upload.state;
  await updateImport(write, id, { shown: 0, state });
  await forgetPhotoArchive(write, ownerId);
  await tidyImports(write, ownerId);
}

/** Asking again changes nothing. */
export async function startUndo(write: Write, ownerId: string, id: string): Promise<ImportRow> {
  const imports = await lockedImports(write, ownerId);
  const stock = expectImport(imports, id);
  if (stock.state === 'undoing' || stock.state === 'undone') return stock;
  if (imports.some(isBusy)) throw running();
  if (stock !== lastApplied(imports)) throw new Refusal(409, 'csv_nothing_to_undo');
  await enqueue(write, importJob, ownerId);
  return updateImport(write, id, { state: 'undoing', digest: null });
}
