import { DAY_MS } from '#domain/timing.ts';
import { timeIn } from '../context.ts';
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

export async function eraseHistory({ db }: Write, userId: string): Promise<void> {
  await db.deleteFrom('changes').where('user_id', '=', userId).execute();
  await db.deleteFrom('client_writes').where('user_id', '=', userId).execute();
}
