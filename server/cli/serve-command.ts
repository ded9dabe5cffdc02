import type { Command } from 'commander';
import { openApp } from '#server/app.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { startServer } from '#server/platform/start-server.ts';

/** Serves until SIGTERM or SIGINT, then lets the requests in hand finish. */
export async function serve(context: Context): Promise<void> {
  const server = await startServer(context);
  const signalled = new Promise((resolve) => {
    process.once('SIGTERM', resolve);
    process.once('SIGINT', resolve);
  });
  process.stdout.write(`Joutia is running at ${context.settings.PUBLIC_URL}\n`);
  await signalled;
  await server.stop();
  process.exit(0);
}

export function addCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the app')
    .action(async () => serve(await openApp(readSettings(process.env))));
}
