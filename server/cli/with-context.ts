import type { Context } from '../context.ts';
import { openContext } from '../open-context.ts';
import { readSettings } from '../settings.ts';

/** Opens the store of the environment for one command, beside any server that is running on it. */
export async function withContext(work: (context: Context) => Promise<void>): Promise<void> {
  const context = await openContext(readSettings(process.env));
  try {
    await work(context);
  } finally {
    await context.close();
  }
}
