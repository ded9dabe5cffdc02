import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';

const MOST_REMEMBERED = 100_000;

/**
 * For tables that only grow: spares the insert for the values that this process has seen committed.
 * `insert` must ignore those that are there already.
 */
export function insertOnce(insert: (write: Write, values: string[]) => Promise<unknown>) {
  const remembered = new WeakMap<Context, Set<string>>();
  return async (write: Write, values: Iterable<string>): Promise<void> => {
    const stored = remembered.get(write.context) ?? new Set<string>();
    remembered.set(write.context, stored);
    // Sorted, so that two ads with the same new values cannot deadlock.
    const fresh = [...values].filter((value) => !stored.has(value)).sort();
    if (fresh.length === 0) return;
    await insert(write, fresh);
    write.afterCommit(() => {
      if (stored.size > MOST_REMEMBERED) stored.clear();
      for (const value of fresh) stored.add(value);
    });
  };
}
