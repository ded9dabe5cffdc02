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

/** Says what each key stands for from now on. The caller holds the listings' locks. */
export async function appendToLog(write: Write, entries: { key: number; entry: Entry | null }[]) {
  const added = await write.db
    .insertInto('search_log')
    .values(entries.map(({ key, entry }) => ({ key, entry: entry && JSON.stringify(entry) })))
    .returning('id')
    .execute();
  if (added.some(({ id }) => id % ROWS_BETWEEN_CHECKS === 0))
    await enqueue(write, packLogJob, null);
}

export async function logRemoval(write: Write, key: number): Promise<void> {
  // On a quiet site the log may never be packed, and must not keep the words of a deleted ad.
  await write.db.updateTable('search_log').set({ entry: null }).where('key', '=', key).execute();
  await appendToLog(write, [{ key, entry: null }]);
}
