import { DAY_MS } from '#domain/timing.ts';
import { releasePhotos } from '#server/modules/media/photos/remove-photos.ts';
import { timeIn } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { batchedJob, ROWS_PER_BATCH } from '#server/platform/jobs/batched-job.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { type ImportRow, isBusy, lastApplied, lockedImports, updateImport } from './import-rows.ts';
import { forgetPhotoArchive } from './photos/kept-archive.ts';
import type { Plan } from './stock-rows.ts';

const KEPT_MS = 30 * DAY_MS;

/** Keeps the photos that an import took off an ad, for as long as it can be undone. */
export const formerPhotosOf = (importId: string, listingId: string) =>
  `import:${importId}:${listingId}` as const;

/** Deletes a batch of an import's rows, and with the last the import. Gives 'more' until then. */
export async function deleteSomeOf(write: Write, id: string): Promise<'more' | undefined> {
  const { db } = write;
  const some = db
    .selectFrom('stock_rows')
    .select('number')
    .where('import_id', '=', id)
    .orderBy('number')
    .limit(ROWS_PER_BATCH);
  const deleted = await db
    .deleteFrom('stock_rows')
    .where('import_id', '=', id)
    .where('number', 'in', some)
    .returning(['outcome', 'plan'])
    .execute();
  for (const row of deleted) {
    if (row.outcome !== 'changed' || !row.plan) continue;
    const { listingId, before }: Plan = JSON.parse(row.plan);
    if (before?.photos.length) await releasePhotos(write, formerPhotosOf(id, listingId));
  }
  if (deleted.length === ROWS_PER_BATCH) return 'more';
  await db.deleteFrom('stock_imports').where('id', '=', id).execute();
  return undefined;
}

export const deleteImportJob = batchedJob('delete-stock-import', deleteSomeOf);

async function discard(write: Write, { id }: ImportRow): Promise<void> {
  await updateImport(write, id, { state: 'discarded', shown: 0 });
  await deleteImportJob.start(write, id);
}

/** Discards those of an account's imports that can no longer be seen, undone or compared with. */
export async function tidyImports(write: Write, ownerId: string): Promise<void> {
  const imports = await lockedImports(write, ownerId);
  const [lastStarted] = imports;
  for (const row of imports) {
    const isNeeded =
      row.shown ||
      row === lastApplied(imports) ||
      (row.source === 'command' && (row === lastStarted || !row.started_at));
    const isOld = row.touched_at < timeIn(write.context, -KEPT_MS);
    if (!isBusy(row) && (isOld || !isNeeded)) await discard(write, row);
  }
}

export const forgetOldImportsJob: Job = {
  type: 'forget-csv-uploads',
  everyMs: DAY_MS,
  async run(context) {
    const owners = await context.db
      .selectFrom('stock_imports')
      .select('owner_id')
      .distinct()
      .where('touched_at', '<', timeIn(context, -KEPT_MS))
      .execute();
    for (const { owner_id } of owners)
      await transact(context, (write) => tidyImports(write, owner_id));
  },
};

export async function eraseSomeImports(write: Write, ownerId: string) {
  const { db } = write;
  await write.lock(`csv:${ownerId}`);
  await forgetPhotoArchive(write, ownerId);
  await db.deleteFrom('stock_layouts').where('owner_id', '=', ownerId).execute();
  const imports = await db
    .updateTable('stock_imports')
    .set({ state: 'discarded' })
    .where('owner_id', '=', ownerId)
    .returning('id')
    .execute();
  for (const { id } of imports) if (await deleteSomeOf(write, id)) return 'more';
  return undefined;
}
