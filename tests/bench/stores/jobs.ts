import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '#server/platform/database/store.ts';

const POLL_MS = 250;
/** A job that is due later than this, such as a digest mail, is no part of the work under way. */
const SOON_MS = 5000;
const FAILING_AT_ATTEMPTS = 3;

/** Waits until the server has finished its batches. Recurring jobs, named by their type, stay. */
export async function untilJobsAreDone({ db }: Store) {
  for (;;) {
    const soon = new Date(Date.now() + SOON_MS).toISOString();
    const jobs = await db
      .selectFrom('jobs')
      .select(['type', 'attempts'])
      .whereRef('id', '!=', 'type')
      .where((job) => job('attempts', '>', 0).or('run_at', '<', soon))
      .execute();
    if (jobs.length === 0) return;
    const failing = jobs.find(({ attempts }) => attempts >= FAILING_AT_ATTEMPTS);
    if (failing) throw new Error(`The job ${failing.type} keeps failing.`);
    await sleep(POLL_MS);
  }
}
