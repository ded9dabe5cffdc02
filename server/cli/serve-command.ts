import type { Command } from 'commander';
import type { Context } from '../context.ts';
import { openContext } from '../open-context.ts';
import { readSettings } from '../settings.ts';
import { startServer } from '../start-server.ts';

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
    .action(async () => serve(await openContext(readSettings(process.env))));
}
