import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import { PERIOD_DAYS } from '#domain/figures/figures.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#domain/timing.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { dayOfTime } from '#server/platform/database/per-day.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { ROWS_PER_BATCH } from '#server/platform/jobs/batched-job.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { type CountRow, type Miss, tallyOf } from './tally.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    daily_counts: CountRow;
    missed_searches: { digest: string; words: string | null; count: number; last_day: string };
  }
}

const FLUSH_EVERY_MS = MINUTE_MS;
/** Rarer words may be somebody's name, so until then only a digest of them is stored. */
const SEARCHES_BEFORE_WORDS_ARE_KEPT = 3;
const MISS_KEPT_DAYS = 30;
export const MOST_MISSES_KEPT = 10_000;

const plusNew = (table: string, column: string) =>
  sql<number>`${sql.ref(`${table}.${column}`)} + ${sql.ref(`excluded.${column}`)}`;

async function storeCounts({ db }: Write, counts: [string, CountRow][]) {
  await db
    .insertInto('daily_counts')
    .values(counts.map(([, row]) => row))
    .onConflict((conflict) =>
      conflict.columns(['category', 'city', 'day']).doUpdateSet({
        visitors: plusNew('daily_counts', 'visitors'),
        searches: plusNew('daily_counts', 'searches'),
        empty_searches: plusNew('daily_counts', 'empty_searches'),
      }),
    )
    .execute();
}

async function storeMisses({ db, now, context }: Write, misses: [string, Miss][]) {
  const last_day = dayOfTime(now);
  for (const [folded, { words, count }] of misses) {
    const hmac = createHmac('sha256', context.signingKey).update(`missed search ${folded}`);
    const digest = hmac.digest().toString('base64url', 0, 12);
    const stored = await db
      .insertInto('missed_searches')
      .values({ digest, words: null, count, last_day })
      .onConflict((conflict) =>
        conflict
          .column('digest')
          .doUpdateSet({ count: plusNew('missed_searches', 'count'), last_day }),
      )
      .returning(['count', 'words'])
      .executeTakeFirstOrThrow();
    if (stored.words || stored.count < SEARCHES_BEFORE_WORDS_ARE_KEPT) continue;
    await db.updateTable('missed_searches').set({ words }).where('digest', '=', digest).execute();
  }
}

/** Empties a map into the database, in short transactions. What fails to be stored is put back. */
async function drain<Value>(
  context: Context,
  unstored: Map<string, Value>,
  store: (write: Write, batch: [string, Value][]) => Promise<void>,
  putBack: (value: Value, key: string) => void,
) {
  for (let left = unstored.size; left > 0 && unstored.size > 0; left -= ROWS_PER_BATCH) {
    const batch = [...unstored].slice(0, ROWS_PER_BATCH);
    for (const [key] of batch) unstored.delete(key);
    await transact(context, async (write) => {
      // Nodes add to the same rows in different orders, and would deadlock.
      await write.lock('figures');
      await store(write, batch);
    }).catch((error: unknown) => {
      for (const [key, value] of batch) putBack(value, key);
      throw error;
    });
  }
}

/** Adds this node's counts to the stored ones, so that any number of nodes sum up. */
export async function flush(context: Context): Promise<void> {
  const tally = tallyOf(context);
  tally.forgetExpired();
  await drain(context, tally.counts, storeCounts, (row) => tally.addRow(row));
  await drain(context, tally.misses, storeMisses, (miss, folded) => tally.addMiss(folded, miss));
}

const flushOrWarn = (context: Context) =>
  flush(context).catch((err) => context.log.warn({ err }, 'Counts could not be stored'));

const timers = new WeakMap<Context, NodeJS.Timeout>();

/** A timer and not a job: a job runs on one node, and every node has counts of its own. */
export async function startFlushing(context: Context): Promise<void> {
  timers.set(context, setInterval(flushOrWarn, FLUSH_EVERY_MS, context));
}

export async function stopFlushing(context: Context): Promise<void> {
  clearInterval(timers.get(context));
  await flushOrWarn(context);
}

export const pruneCountsJob: Job = {
  type: 'prune-counts',
  everyMs: HOUR_MS,
  run: (context) =>
    transact(context, async ({ db, lock }) => {
      const daysAgo = (days: number) => dayOfTime(timeIn(context, -days * DAY_MS));
      await lock('figures');
      await db
        .deleteFrom('daily_counts')
        .where('day', '<', daysAgo(Math.max(...PERIOD_DAYS)))
        .execute();
      const kept = db
        .selectFrom('missed_searches')
        .select('digest')
        .where('last_day', '>=', daysAgo(MISS_KEPT_DAYS))
        .orderBy('count', 'desc')
        .orderBy('last_day', 'desc')
        .limit(MOST_MISSES_KEPT);
      await db.deleteFrom('missed_searches').where('digest', 'not in', kept).execute();
    }),
};
