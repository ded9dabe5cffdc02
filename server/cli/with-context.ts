import { openApp } from '#server/app.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';

/** Opens the store of the environment for one command, beside any server that is running on it. */
export async function withContext(work: (context: Context) => Promise<void>): Promise<void> {
  const context = await openApp(readSettings(process.env));
  try {
    await work(context);
  } finally {
    await context.close();
  }
}
