import { Piscina } from 'piscina';
import type { Context } from '#server/platform/context.ts';
import filename from './search-thread.ts?thread';
import type { Tasks } from './tasks.ts';

/** Tasks overlap while they wait for PostgreSQL. */
const TASKS_AT_ONCE = 8;

type Arguments<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Rest] ? Rest : never;

const pools = new WeakMap<Context, Piscina>();

/** One thread, since each would hold its own copy of the index. More nodes give more. */
function startPool({ settings }: Context): Piscina {
  const size = { minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: TASKS_AT_ONCE };
  // Waiting on atomics would stop the thread's event loop, which its connections need.
  return new Piscina({ filename, workerData: settings, ...size, atomics: 'disabled' });
}

/** Matching and counting take milliseconds, for which chat must not wait. */
export function onSearchThread<Name extends keyof Tasks>(
  context: Context,
  name: Name,
  ...args: Arguments<Name>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const pool = pools.get(context) ?? startPool(context);
  pools.set(context, pool);
  return pool.run({ name, args }).catch((failure) => {
    throw Object.assign(new Error(failure.message), failure);
  });
}

export async function stopSearchThread(context: Context): Promise<void> {
  const pool = pools.get(context);
  if (pool) await onSearchThread(context, 'close').finally(() => pool.destroy());
}
