import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';

export const PEOPLE_PER_BATCH = 50;

/**
 * Notifies a crowd in short transactions, so that other writes get in between. `tellSome` takes
 * people in the order of their ids, and gives the last one it took, or nothing when none is left.
 */
export async function inBatches(
  context: Context,
  tellSome: (write: Write, afterUserId: string) => Promise<string | undefined>,
): Promise<void> {
  let last: string | undefined = '';
  while (last !== undefined) {
    const after: string = last;
    last = await transact(context, (write) => tellSome(write, after));
    // SQLite answers without yielding.
    await nextTurn();
  }
}
