import { HOUR_MS, SECOND_MS } from '#domain/timing.ts';
import { type Context, timeIn } from '../context.ts';
import { type Job, type JobRow, RetryLater } from './job.ts';

/** A claim is renewed while its job runs. If the node dies, another takes over when it ends. */
const CLAIM_MS = 15 * SECOND_MS;
const MAX_RETRY_DELAY_MS = HOUR_MS;
/** With the back-off, about two days of trying. */
const MAX_ATTEMPTS = 60;

/** Whether this node got the job: another may have claimed it since it was read. */
async function claim(context: Context, due: JobRow): Promise<boolean> {
  const { numUpdatedRows } = await context.store.transaction((db) =>
    db
      .updateTable('jobs')
      .set({ run_at: timeIn(context, CLAIM_MS), attempts: due.attempts + 1, merge_key: null })
      .where('id', '=', due.id)
      .where('attempts', '=', due.attempts)
      .where('run_at', '=', due.run_at)
      .executeTakeFirstOrThrow(),
  );
  return numUpdatedRows > 0n;
}

/** Runs a due job, unless another node claims it first. */
export async function runJob(context: Context, job: Job<never>, due: JobRow): Promise<void> {
  if (!(await claim(context, due))) return;
  const attempts = due.attempts + 1;
  // Changes nothing once the claim has ended and another node has counted an attempt of its own.
  const update = (values: Partial<JobRow>) =>
    context.store.transaction((db) =>
      db
        .updateTable('jobs')
        .set(values)
        .where('id', '=', due.id)
        .where('attempts', '=', attempts)
        .execute(),
    );
  const remove = () =>
    context.store.transaction((db) => db.deleteFrom('jobs').where('id', '=', due.id).execute());

  const renewal = setInterval(() => {
    update({ run_at: timeIn(context, CLAIM_MS) }).catch((err) =>
      context.log.warn({ err }, 'A claim could not be renewed'),
    );
  }, CLAIM_MS / 3);
  try {
    await job.run(context, JSON.parse(due.payload) as never).finally(() => clearInterval(renewal));
    await (job.everyMs ? update({ attempts: 0, run_at: timeIn(context, job.everyMs) }) : remove());
  } catch (err) {
    const asked = err instanceof RetryLater ? err : undefined;
    const givesUp = attempts >= (asked?.mostAttempts ?? MAX_ATTEMPTS) && !job.everyMs;
    context.log[givesUp ? 'error' : 'warn']({ err, job: job.type, attempts }, 'A job failed');
    const wanted = Math.max(SECOND_MS * 2 ** due.attempts, asked?.delayMs ?? 0);
    const retryAt = timeIn(context, Math.min(wanted, MAX_RETRY_DELAY_MS));
    await (givesUp ? remove() : update({ run_at: retryAt }));
  }
}
