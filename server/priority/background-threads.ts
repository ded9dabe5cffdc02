import { readlink } from 'node:fs/promises';
import { constants, getPriority, setPriority } from 'node:os';
import { basename } from 'node:path';

const { PRIORITY_BELOW_NORMAL } = constants.priority;

/** Only Linux gives each thread a priority of its own. A server that starts lower is left alone. */
export const BACKGROUND_PRIORITY =
  process.platform === 'linux' && getPriority() < PRIORITY_BELOW_NORMAL
    ? PRIORITY_BELOW_NORMAL
    : undefined;

const POOL_SIZE = Number(process.env.UV_THREADPOOL_SIZE) || 4;
const CALLS_AT_ONCE = 128;
const MOST_ROUNDS = 100;

/** Node's pool resizes photos and compresses answers. On few cores, the event loop must go first. */
export async function lowerPoolThreads(): Promise<void> {
  if (BACKGROUND_PRIORITY === undefined) return;
  // The link names whichever thread reads it, and nothing chooses which that is.
  const links = new Set<string>();
  for (let round = 0; round < MOST_ROUNDS && links.size < POOL_SIZE; round++) {
    const calls = Array.from({ length: CALLS_AT_ONCE }, () => readlink('/proc/thread-self'));
    for (const link of await Promise.all(calls)) links.add(link);
  }
  for (const link of links) setPriority(Number(basename(link)), BACKGROUND_PRIORITY);
}
