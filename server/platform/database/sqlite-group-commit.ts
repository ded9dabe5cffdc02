import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { SqliteConnection } from './sqlite-connection.ts';
import { type Db, isDatabaseDown } from './store.ts';

export const BUSY_TIMEOUT_MS = 30_000;
const BUSY_POLL_MS = 3;
/** A group takes no more work after this long, so that the event loop gets its turn. */
const GROUP_MS = 20;

interface Waiting {
  /** Does the work, and gives what tells its caller the result. */
  run(): Promise<() => void>;
  reject(error: unknown): void;
}

/**
 * Runs transactions one at a time. Those that wait together share one commit, and so one flush of
 * the disk. Each is undone alone if it throws, and no caller hears anything before the commit.
 */
export function groupCommit({ db, raw }: SqliteConnection) {
  const waiting: Waiting[] = [];
  let draining: Promise<void> | undefined;

  // SQLite's own wait would block the event loop while a command in another process writes.
  async function begin() {
    const deadline = performance.now() + BUSY_TIMEOUT_MS;
    for (;;) {
      try {
        return raw.exec('begin immediate');
      } catch (error) {
        if (!isDatabaseDown(error) || performance.now() > deadline) throw error;
        await sleep(BUSY_POLL_MS);
      }
    }
  }

  async function runInSavepoint({ run, reject }: Waiting) {
    raw.exec('savepoint member');
    try {
      const answer = await run();
      raw.exec('release member');
      return answer;
    } catch (error) {
      // Some failures, such as a full disk, have undone the whole group.
      if (!raw.inTransaction) throw error;
      raw.exec('rollback to member; release member');
      return () => reject(error);
    }
  }

  async function commitGroup(first: Waiting): Promise<(() => void)[]> {
    const group = [first];
    try {
      await begin();
      const end = performance.now() + GROUP_MS;
      const answers = [await first.run()];
      while (performance.now() < end) {
        const next = waiting.shift();
        if (!next) break;
        group.push(next);
        answers.push(await runInSavepoint(next));
      }
      raw.exec('commit');
      return answers;
    } catch (error) {
      if (raw.inTransaction) raw.exec('rollback');
      return group.map((member) => () => member.reject(error));
    }
  }

  async function drain() {
    await nextTurn();
    for (let first = waiting.shift(); first; first = waiting.shift()) {
      // A task for each answer, so that the callers publish their changes in the order of writing.
      for (const answer of await commitGroup(first)) setImmediate(answer);
      await nextTurn();
    }
    draining = undefined;
  }

  return {
    transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
      return new Promise((resolve, reject) => {
        async function run() {
          const result = await work(db);
          return () => resolve(result);
        }
        waiting.push({ run, reject });
        draining ??= drain();
      });
    },
    idle: async () => draining,
  };
}
