import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.ts';
import { urgently } from '../priority/give-way.ts';
import { transact, type Write } from './write.ts';

const LARGEST_GROUP = 32;
/** One group can be in the database while the server works on another. */
const GROUPS_AT_ONCE = 2;
/** A group that takes this long is waiting for a lock, and must keep nobody else waiting. */
const STUCK_MS = 200;

interface Member {
  lock: string;
  /** Does the work, and gives what tells its caller the result. */
  run(write: Write): Promise<() => void>;
  reject(error: unknown): void;
}

/** A failure undoes the whole group. Those that failed then run alone, and the others together. */
async function runGroup(context: Context, group: Member[]): Promise<void> {
  let sound: Member[] = [];
  try {
    const answers = await transact(context, async (write) => {
      if (group.length > 1) await context.store.limitLockWaits(write.db, STUCK_MS);
      const runs = group.map((member) => member.run(write));
      const outcomes = await Promise.allSettled(runs);
      sound = group.filter((_, at) => outcomes[at]?.status === 'fulfilled');
      return Promise.all(runs);
    });
    for (const answer of answers) answer();
  } catch (error) {
    if (group.length === 1) return group[0]?.reject(error);
    const together = sound.length < group.length ? sound : [];
    const alone = group.filter((member) => !together.includes(member)).map((member) => [member]);
    const groups = together.length > 0 ? [together, ...alone] : alone;
    await Promise.all(groups.map((smaller) => runGroup(context, smaller)));
  }
}

function createQueue(context: Context) {
  let waiting: Member[] = [];
  /** The locks of the members that have started. Those who want the same wait here, in order. */
  const taken = new Set<string>();
  const unanswered = new Set<Promise<unknown>>();
  let running = 0;

  function takeGroup(): Member[] {
    const group: Member[] = [];
    waiting = waiting.filter((member) => {
      if (group.length === LARGEST_GROUP || taken.has(member.lock)) return true;
      group.push(member);
      taken.add(member.lock);
      return false;
    });
    return group;
  }

  async function drain() {
    if (running === GROUPS_AT_ONCE || waiting.length === 0) return;
    running++;
    for (;;) {
      await nextTurn();
      const group = takeGroup();
      if (group.length === 0) break;
      await new Promise<void>((goOn) => {
        const timer = setTimeout(goOn, STUCK_MS);
        void runGroup(context, group).then(() => goOn(clearTimeout(timer)));
      });
    }
    running--;
  }

  return {
    add<Result>(lock: string, work: (write: Write) => Promise<Result>) {
      const answer = new Promise<Result>((resolve, reject) => {
        async function run(write: Write) {
          const result = await work(write);
          return () => resolve(result);
        }
        waiting.push({ lock, run, reject });
      }).finally(() => {
        taken.delete(lock);
        unanswered.delete(answer);
        void drain();
      });
      unanswered.add(answer);
      void drain();
      return answer;
    },
    async emptied() {
      while (unanswered.size > 0) await Promise.allSettled(unanswered);
    },
  };
}

const queues = new WeakMap<Context, ReturnType<typeof createQueue>>();

/**
 * As `transact`, but writes that wait together run side by side in one transaction, where their
 * gathered queries become one statement each. `work` must be safe to repeat even after its commit,
 * and `lock` must be all that keeps it apart from others of its kind: two with the same run in turn.
 */
export function transactShared<Result>(
  context: Context,
  lock: string,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const queue = queues.get(context) ?? createQueue(context);
  queues.set(context, queue);
  return urgently(queue.add(lock, work));
}

/** Resolves once every write that was waiting has its answer. */
export async function finishSharedWrites(context: Context): Promise<void> {
  await queues.get(context)?.emptied();
}
