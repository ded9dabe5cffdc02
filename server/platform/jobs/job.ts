import { newId } from '#domain/ids.ts';
import { type Context, timeIn } from '../context.ts';
import type { Write } from '../feed/write.ts';

export interface JobRow {
  id: string;
  type: string;
  payload: string;
  merge_key: string | null;
  attempts: number;
  /** When it is due. Claiming a job moves this to the end of the claim. */
  run_at: string;
}

declare module '../database/tables.ts' {
  interface Tables {
    jobs: JobRow;
  }
}

/** Durable work. It runs at least once, and again with back-off for as long as it throws. */
export interface Job<Payload = null> {
  type: string;
  run(context: Context, payload: Payload): Promise<void>;
  /** Makes it a recurring job, which needs no `enqueue`. */
  everyMs?: number;
  /** How many may run at once on a node. One by default. */
  concurrency?: number;
}

/** Thrown by a job that was told when to come back. */
export class RetryLater extends Error {
  constructor(
    message: string,
    readonly delayMs: number,
    readonly mostAttempts?: number,
  ) {
    super(message);
  }
}

/** Jobs that share a `mergeKey` and have not started run once, with the first one's payload. */
export async function enqueue<Payload>(
  write: Write,
  job: Job<Payload>,
  payload: Payload,
  { delayMs = 0, mergeKey }: { delayMs?: number; mergeKey?: string } = {},
): Promise<void> {
  const row: JobRow = {
    id: newId(),
    type: job.type,
    payload: JSON.stringify(payload),
    merge_key: mergeKey === undefined ? null : `${job.type} ${mergeKey}`,
    attempts: 0,
    run_at: timeIn(write.context, delayMs),
  };
  await write.db
    .insertInto('jobs')
    .values(row)
    // An update, not 'do nothing': its row lock keeps the job from starting before we commit.
    .onConflict((conflict) => conflict.column('merge_key').doUpdateSet({ type: job.type }))
    .execute();
  if (delayMs === 0) write.afterCommit(() => write.context.signals.emit('jobAdded'));
}
