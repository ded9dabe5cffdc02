import { readlink } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { basename } from 'node:path';

/** Only Linux gives each thread a priority of its own. */
export const BACKGROUND_PRIORITY =
  process.platform === 'linux' ? constants.priority.PRIORITY_BELOW_NORMAL : undefined;

/** Enough at once to reach every thread of the pool. */
const CALLS = 256;

/** Node's pool resizes photos and compresses answers. On few cores, the event loop must go first. */
export async function lowerPoolThreads(): Promise<void> {
  if (BACKGROUND_PRIORITY === undefined) return;
  // The link names whichever thread reads it.
  const links = await Promise.all(
    Array.from({ length: CALLS }, () => readlink('/proc/thread-self')),
  );
  for (const link of new Set(links)) setPriority(Number(basename(link)), BACKGROUND_PRIORITY);
}
