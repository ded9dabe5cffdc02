import type { Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { onSearchThread } from '../thread/search-pool.ts';
import type { Entry } from './columns.ts';
import { SEGMENT_SIZE } from './segment-size.ts';

const ROWS_BETWEEN_CHECKS = SEGMENT_SIZE / 8;

export const packLogJob: Job = {
  type: 'pack_search_log',
  run: (context) => onSearchThread(context, 'packLog'),
};

/** Says what a key stands for from now on. The caller holds the listing's lock. */
export async function appendToLog(write: Write, key: number, entry: Entry | null): Promise<void> {
  // On a quiet site the log may never be packed, and must not keep the words of a deleted ad.
  if (!entry)
    await write.db.updateTable('search_log').set({ entry }).where('key', '=', key).execute();
  const { id } = await write.db
    .insertInto('search_log')
    .values({ key, entry: entry && JSON.stringify(entry) })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (id % ROWS_BETWEEN_CHECKS === 0) await enqueue(write, packLogJob, null);
}
