import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, SECOND_MS } from '#domain/timing.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { requireTitle } from './columns.ts';
import { holdsOfRow, importAd, PAUSE_MS } from './import-ads.ts';
import { readAd } from './read-ad.ts';
import {
  expectUpload,
  lockedUpload,
  rowsOfUpload,
  type UploadRow,
  updateUpload,
  uploadOf,
} from './upload-rows.ts';

/** After this long the job queues itself again, so that shops take turns and the server can stop. */
const SLICE_MS = 2 * SECOND_MS;
const BUSY_SHARE = 0.3;
const MOST_PAUSES = 10;
const KEPT_MS = 7 * DAY_MS;

async function readNextRow(context: Context, upload: UploadRow) {
  const row = await rowsOfUpload(context.db, upload.id)
    .where('number', '>', upload.last_row)
    .limit(1)
    .executeTakeFirst();
  if (!row) return undefined;
  const reading = readAd(
    await currentMarket(context.db),
    JSON.parse(row.cells),
    JSON.parse(upload.headers),
    JSON.parse(upload.mapping),
  );
  return {
    number: row.number,
    reading,
    holds: await holdsOfRow(context, upload.owner_id, reading),
  };
}

type NextRow = Awaited<ReturnType<typeof readNextRow>>;

/** Imports a row and records how far the upload came, together. */
async function importRow(write: Write, upload: UploadRow, row: NextRow) {
  const { db } = write;
  const owner = await findUser(db, upload.owner_id);
  if (!row || !owner || owner.suspended_at)
    return updateUpload(write, upload.id, { state: 'done' });

  const { number, reading, holds } = row;
  const result = await importAd(write, owner.id, reading, { holds });
  const isSkipped = 'code' in result;
  const stored = { import_id: upload.id, number };
  await (isSkipped
    ? db
        .updateTable('csv_rows')
        .set({ skip: JSON.stringify(result) })
        .where((eb) => eb.and(stored))
    : db.deleteFrom('csv_rows').where((eb) => eb.and(stored))
  ).execute();
  const outcome = isSkipped ? 'skipped' : result.status === 'approved' ? 'published' : 'held';
  return updateUpload(write, upload.id, { last_row: number, [outcome]: upload[outcome] + 1 });
}

/**
 * Every message waits while a transaction runs, so each takes one row, which has been read and
 * moderated before. Says whether any may remain.
 */
async function advance(context: Context, ownerId: string): Promise<boolean> {
  const seen = await uploadOf(context.db, ownerId);
  if (seen?.state !== 'running') return false;
  const row = await readNextRow(context, seen);
  await transact(context, async (write) => {
    const upload = await lockedUpload(write, ownerId);
    const isAsSeen = upload?.id === seen.id && upload.last_row === seen.last_row;
    if (isAsSeen && upload.state === 'running') await importRow(write, upload, row);
  });
  return true;
}

/** Pauses between rows, and for longer while the event loop is busy with people who are waiting. */
async function pause() {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    const before = performance.eventLoopUtilization();
    await sleep(PAUSE_MS);
    if (performance.eventLoopUtilization(before).utilization < BUSY_SHARE) return;
  }
}

export const importUploadJob: Job<string> = {
  type: 'import-csv',
  async run(context, ownerId) {
    const end = performance.now() + SLICE_MS;
    while (await advance(context, ownerId)) {
      if (performance.now() > end)
        return transact(context, (write) => enqueue(write, importUploadJob, ownerId));
      await pause();
    }
  },
};

export const forgetUploadsJob: Job = {
  type: 'forget-csv-uploads',
  everyMs: DAY_MS,
  async run(context) {
    await transact(context, ({ db }) =>
      db
        .deleteFrom('csv_imports')
        .where('state', '!=', 'running')
        .where('created_at', '<', timeIn(context, -KEPT_MS))
        .execute(),
    );
  },
};

/** Asking again changes nothing. */
export async function startUpload(write: Write, ownerId: string, id: string): Promise<UploadRow> {
  const upload = expectUpload(await lockedUpload(write, ownerId), id);
  if (upload.state !== 'preview') return upload;
  requireTitle(JSON.parse(upload.headers), JSON.parse(upload.mapping));
  await enqueue(write, importUploadJob, ownerId);
  return updateUpload(write, id, { state: 'running' });
}
