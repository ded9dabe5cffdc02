import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, SECOND_MS } from '#domain/timing.ts';
import { timeIn } from '../context.ts';
import { enqueue, type Job } from '../jobs/job.ts';
import { transact, type Write } from '../sync/write.ts';
import { findUser } from '../users/user-rows.ts';
import { requireTitle } from './columns.ts';
import { importAd, PAUSE_MS, withinOneTurn } from './import-ads.ts';
import { readAd } from './read-ad.ts';
import {
  expectUpload,
  lockedUpload,
  rowsOfUpload,
  type UploadRow,
  updateUpload,
} from './upload-rows.ts';

const ROWS_AT_HAND = 20;
/** The whole server waits during a turn, so it is no longer than a message takes. */
const TURN_MS = 1;
/** Then the job queues itself again, so that shops take turns and the server can stop. */
const SLICE_MS = 2 * SECOND_MS;
const KEPT_MS = 7 * DAY_MS;

/** Imports the next few rows and records how far it came, together. Says whether any may remain. */
async function advance(write: Write, ownerId: string): Promise<boolean> {
  const { db } = write;
  const upload = await lockedUpload(write, ownerId);
  if (upload?.state !== 'running') return false;
  const rows = await rowsOfUpload(db, upload.id)
    .where('number', '>', upload.last_row)
    .limit(ROWS_AT_HAND)
    .execute();
  const owner = await findUser(db, ownerId);
  if (rows.length === 0 || !owner || owner.suspended_at) {
    await updateUpload(write, upload.id, { state: 'done' });
    return false;
  }

  const [headers, mapping] = [JSON.parse(upload.headers), JSON.parse(upload.mapping)];
  const { last_row, published, held, skipped } = upload;
  const progress = { last_row, published, held, skipped };
  await withinOneTurn(TURN_MS, rows, async ({ number, cells }) => {
    const result = await importAd(write, ownerId, readAd(JSON.parse(cells), headers, mapping), {
      trusted: false,
    });
    progress.last_row = number;
    if ('code' in result) {
      progress.skipped++;
      await db
        .updateTable('csv_rows')
        .set({ skip: JSON.stringify(result) })
        .where('import_id', '=', upload.id)
        .where('number', '=', number)
        .execute();
    } else {
      progress[result.status === 'approved' ? 'published' : 'held']++;
      await db
        .deleteFrom('csv_rows')
        .where('import_id', '=', upload.id)
        .where('number', '=', number)
        .execute();
    }
  });
  await updateUpload(write, upload.id, progress);
  return true;
}

export const importUploadJob: Job<string> = {
  type: 'import-csv',
  async run(context, ownerId) {
    const end = performance.now() + SLICE_MS;
    while (await transact(context, (write) => advance(write, ownerId))) {
      if (performance.now() > end)
        return transact(context, (write) => enqueue(write, importUploadJob, ownerId));
      await sleep(PAUSE_MS);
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
