import { DAY_MS } from '#domain/timing.ts';
import { timeIn } from '../context.ts';
import { ROWS_PER_BATCH } from '../jobs/batched-job.ts';
import type { Job } from '../jobs/job.ts';
import type { Write } from './write.ts';

/** Longer than a session can last unused. A device that was away longer loads everything again. */
const HISTORY_KEPT_MS = 90 * DAY_MS;

export const pruneHistory: Job = {
  type: 'prune-sync-history',
  everyMs: DAY_MS,
  async run(context) {
    const oldest = timeIn(context, -HISTORY_KEPT_MS);
    for (const table of ['changes', 'client_writes'] as const) {
      await context.store.transaction((db) =>
        db.deleteFrom(table).where('created_at', '<', oldest).execute(),
      );
    }
  },
};

export async function eraseSomeHistory({ db }: Write, userId: string) {
  let deleted = 0n;
  for (const [table, key] of [
    ['changes', 'position'],
    ['client_writes', 'client_id'],
  ] as const) {
    const some = db
      .selectFrom(table)
      .select(key)
      .where('user_id', '=', userId)
      .limit(ROWS_PER_BATCH);
    const { numDeletedRows } = await db
      .deleteFrom(table)
      .where('user_id', '=', userId)
      .where(key, 'in', some)
      .executeTakeFirstOrThrow();
    deleted += numDeletedRows;
  }
  return deleted >= ROWS_PER_BATCH ? 'more' : undefined;
}
