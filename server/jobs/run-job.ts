import { HOUR_MS, SECOND_MS } from '#domain/timing.ts';
import { type Context, timeIn } from '../context.ts';
import { type Job, type JobRow, RetryLater } from './job.ts';

/** A claim is renewed while its job runs. If the node dies, another takes over when it ends. */
export const CLAIM_MS = 15 * SECOND_MS;
const MAX_RETRY_DELAY_MS = HOUR_MS;
/** With the back-off, about two days of trying. */
const MAX_ATTEMPTS = 60;

/** Runs a due job, unless another node claims it first. */
export async function runJob(context: Context, job: Job<never>, due: JobRow): Promise<void> {
  const attempts = due.attempts + 1;
  const update = (values: Partial<JobRow>, attemptsSoFar = attempts) =>
    context.store.transaction((db) =>
      db
        .updateTable('jobs')
        .set(values)
        .where('id', '=', due.id)
        .where('attempts', '=', attemptsSoFar)
        .$if(attemptsSoFar === due.attempts, (query) => query.where('run_at', '=', due.run_at))
        .executeTakeFirstOrThrow(),
    );
  const remove = () =>
    context.store.transaction((db) => db.deleteFrom('jobs').where('id', '=', due.id).execute());
  const claimed = () => ({ run_at: timeIn(context, CLAIM_MS) });

  const claim = await update({ ...claimed(), attempts, merge_key: null }, due.attempts);
  if (claim.numUpdatedRows === 0n) return;

  const renewal = setInterval(() => {
    update(claimed()).catch((err) => context.log.warn({ err }, 'A claim could not be renewed'));
  }, CLAIM_MS / 3);
  try {
    await job.run(context, JSON.parse(due.payload) as never).finally(() => clearInterval(renewal));
    await (job.everyMs ? update({ attempts: 0, run_at: timeIn(context, job.everyMs) }) : remove());
  } catch (err) {
    const givesUp = attempts >= MAX_ATTEMPTS && !job.everyMs;
    context.log[givesUp ? 'error' : 'warn']({ err, job: job.type, attempts }, 'A job failed');
    const wanted = Math.max(
      SECOND_MS * 2 ** due.attempts,
      err instanceof RetryLater ? err.delayMs : 0,
    );
    const retryAt = timeIn(context, Math.min(wanted, MAX_RETRY_DELAY_MS));
    await (givesUp ? remove() : update({ run_at: retryAt }));
  }
}
