import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '#domain/timing.ts';
import type { Context } from '../context.ts';
import type { Job } from './job.ts';
import { runJob } from './run-job.ts';

const POLL_MS = SECOND_MS;
const STOP_WAIT_MS = 5 * SECOND_MS;

export interface JobRunner {
  /** Resolves once no job is due or running. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/** Each type of job has its own slots, so that mail that hangs does not hold up push. */
export async function startJobRunner(context: Context): Promise<JobRunner> {
  const jobs = context.modules.flatMap((module) => module.jobs ?? []);
  await scheduleRecurring(context, jobs);

  const running = new Map<string, { type: string; done: Promise<void> }>();
  const report = (err: unknown) => context.log.warn({ err }, 'The job queue cannot be reached');
  let stopped = false;
  let looking: Promise<void> = Promise.resolve();
  let lookIsQueued = false;

  async function startDue(job: Job<never>) {
    const busy = [...running].filter(([, { type }]) => type === job.type).map(([id]) => id);
    const free = (job.concurrency ?? 1) - busy.length;
    if (free === 0) return;
    const due = await dueJobs(context, job.type)
      .selectAll()
      .orderBy('run_at')
      .limit(free + busy.length)
      .execute();
    for (const row of due.filter(({ id }) => !busy.includes(id)).slice(0, free)) {
      const done = runJob(context, job, row)
        .then(look, report)
        .finally(() => running.delete(row.id));
      running.set(row.id, { type: job.type, done });
    }
  }

  function look() {
    if (lookIsQueued) return;
    lookIsQueued = true;
    looking = looking
      .then(async () => {
        // Lets requests in between jobs, since SQLite's calls never yield by themselves.
        await sleep(0);
        lookIsQueued = false;
        for (const job of jobs) if (!stopped) await startDue(job);
      })
      .catch(report);
  }

  const allDone = () => Promise.all([...running.values()].map(({ done }) => done));
  const poll = setInterval(look, POLL_MS);
  context.signals.on('jobAdded', look);
  look();

  return {
    async idle() {
      for (;;) {
        look();
        await looking;
        if (running.size === 0 && !lookIsQueued) return;
        await allDone();
      }
    },
    async stop() {
      stopped = true;
      clearInterval(poll);
      await looking;
      // What is cut short here runs again once its claim has ended.
      await Promise.race([allDone(), sleep(STOP_WAIT_MS, undefined, { ref: false })]);
    },
  };
}

function dueJobs(context: Context, type: string) {
  const now = context.now().toISOString();
  return context.db.selectFrom('jobs').where('type', '=', type).where('run_at', '<=', now);
}

async function scheduleRecurring(context: Context, jobs: Job<never>[]) {
  const first = { payload: 'null', attempts: 0, run_at: context.now().toISOString() };
  const rows = jobs.filter((job) => job.everyMs).map(({ type }) => ({ id: type, type, ...first }));
  await context.store.transaction((db) =>
    db
      .insertInto('jobs')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
