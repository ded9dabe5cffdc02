import { setImmediate as nextTurn } from 'node:timers/promises';
import { transact, type Write } from '../feed/write.ts';
import { enqueue, type Job } from './job.ts';

/** For a batch that only deletes, updates or announces rows. */
export const ROWS_PER_BATCH = 200;

/** Does one batch, from the cursor on, and gives the next cursor unless it has finished. */
type Batch = (write: Write, id: string, cursor?: string) => Promise<string | null | undefined>;

export interface BatchedJob extends Job<{ id: string; cursor: string }> {
  /** Does the first batch in the caller's transaction, and queues the rest if there is any. */
  start(write: Write, id: string): Promise<void>;
}

/**
 * Work whose size has no limit, done in short transactions so that other writes get in between.
 * A run that was cut short starts again from its first cursor, so a batch must be safe to repeat.
 */
export function batchedJob(type: string, batch: Batch): BatchedJob {
  const job: BatchedJob = {
    type,
    concurrency: 2,
    async start(write, id) {
      const cursor = await batch(write, id);
      if (cursor) await enqueue(write, job, { id, cursor });
    },
    async run(context, { id, cursor }) {
      for (let next: Awaited<ReturnType<Batch>> = cursor; next; ) {
        const from: string = next;
        next = await transact(context, (write) => batch(write, id, from));
        // SQLite answers without yielding.
        await nextTurn();
      }
    },
  };
  return job;
}
