import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.ts';
import { urgently } from '../priority/give-way.ts';
import { transact, type Write } from './write.ts';

const LARGEST_GROUP = 32;
/** One group can be in the database while the server works on another. */
const GROUPS_AT_ONCE = 2;
/** A group that takes this long is waiting for a lock, and must not keep the others waiting too. */
const STUCK_MS = 100;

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
  let running = 0;

  function takeGroup(): Member[] {
    const group = new Map<string, Member>();
    waiting = waiting.filter((member) => {
      const staysOut = group.size === LARGEST_GROUP || group.has(member.lock);
      if (!staysOut) group.set(member.lock, member);
      return staysOut;
    });
    return [...group.values()];
  }

  async function drain() {
    running++;
    for (await nextTurn(); waiting.length > 0; await nextTurn()) {
      await new Promise<void>((goOn) => {
        const timer = setTimeout(goOn, STUCK_MS);
        void runGroup(context, takeGroup()).then(() => goOn(clearTimeout(timer)));
      });
    }
    running--;
  }

  return {
    add(member: Member) {
      waiting.push(member);
      if (running < GROUPS_AT_ONCE) void drain();
    },
    async emptied() {
      while (running > 0) await nextTurn();
    },
  };
}

const queues = new WeakMap<Context, ReturnType<typeof createQueue>>();

/**
 * As `transact`, but writes that wait together run side by side in one transaction, where their
 * gathered queries become one statement each. `work` must be safe to repeat even after its commit,
 * and `lock` must be all that keeps it apart from others of its kind: no two in a group share it.
 */
export function transactShared<Result>(
  context: Context,
  lock: string,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const queue = queues.get(context) ?? createQueue(context);
  queues.set(context, queue);
  const answer = new Promise<Result>((resolve, reject) => {
    async function run(write: Write) {
      const result = await work(write);
      return () => resolve(result);
    }
    queue.add({ lock, run, reject });
  });
  return urgently(answer);
}

/** Resolves once the store has been handed every write that was waiting. */
export async function finishSharedWrites(context: Context): Promise<void> {
  await queues.get(context)?.emptied();
}
