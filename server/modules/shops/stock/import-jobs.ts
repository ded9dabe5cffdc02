import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { unlessRefused } from '#server/platform/refusal.ts';
import { applyRows } from './apply/apply-rows.ts';
import { undoRows } from './apply/undo-rows.ts';
import { type Pace, walkRows } from './apply/walk-rows.ts';
import { compareStock } from './compare/compare-stock.ts';
import { tidyImports } from './forget-imports.ts';
import { type ImportRow, importsOf, lockedImport, updateImport } from './import-rows.ts';
import { forgetPhotoArchive, keptPhotos } from './photos/kept-archive.ts';

/** After this long the job queues itself again, so that shops take turns and the server can stop. */
const SLICE_MS = 2 * SECOND_MS;
const ADS_PER_TURN = 5;
const PAUSE_MS = 5;
const BUSY_SHARE = 0.3;
const MOST_PAUSES = 10;
const SHOPS_AT_ONCE = 2;

/** Pauses between turns, and for longer while the event loop is busy with people who are waiting. */
async function pause() {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    const before = performance.eventLoopUtilization();
    await sleep(PAUSE_MS);
    if (performance.eventLoopUtilization(before).utilization < BUSY_SHARE) return;
  }
}

function paceOfOneSlice(): Pace {
  const end = performance.now() + SLICE_MS;
  return { adsPerTurn: ADS_PER_TURN, rest: () => pause().then(() => performance.now() < end) };
}

export const compareUploadJob: Job<string> = {
  type: 'compare-stock',
  concurrency: SHOPS_AT_ONCE,
  async run(context, ownerId) {
    const upload = (await importsOf(context.db, ownerId)).find(({ shown }) => shown);
    if (upload?.state !== 'preview' || upload.stock_mark) return;
    // Whatever outdates it queues this job again.
    await unlessRefused(compareStock(context, upload, await keptPhotos(context, ownerId)));
  },
};

async function advance(context: Context, stock: ImportRow): Promise<boolean> {
  if (stock.state === 'undoing')
    return walkRows(context, stock, 'undone_row', undoRows(context, stock), paceOfOneSlice());
  const source = await keptPhotos(context, stock.owner_id);
  if (stock.stock_mark)
    return walkRows(
      context,
      stock,
      'last_row',
      applyRows(context, stock, source),
      paceOfOneSlice(),
    );
  await unlessRefused(compareStock(context, stock, source));
  return false;
}

/** Applies or undoes an account's import. */
export const importJob: Job<string> = {
  type: 'import-csv',
  concurrency: SHOPS_AT_ONCE,
  async run(context, ownerId) {
    const stock = (await importsOf(context.db, ownerId)).find(
      ({ state, source }) => state === 'undoing' || (state === 'running' && source === 'upload'),
    );
    if (!stock) return;
    const isFinished = await advance(context, stock);
    await transact(context, async (write) => {
      if (!isFinished) return enqueue(write, importJob, ownerId);
      if ((await lockedImport(write, stock))?.state !== stock.state) return;
      await updateImport(write, stock.id, { state: stock.state === 'undoing' ? 'undone' : 'done' });
      if (stock.state === 'running') await forgetPhotoArchive(write, ownerId);
      await tidyImports(write, ownerId);
    });
  },
};
