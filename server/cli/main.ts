import { Command } from 'commander';
import { version } from '../../package.json';
import { describeFailure } from './describe-failure.ts';

const commands = import.meta.glob<(program: Command) => void>('./**/*-command.ts', {
  eager: true,
  import: 'addCommand',
});

const program = new Command('joutia')
  .description(
    'A classifieds marketplace that keeps working offline. Settings come from the environment.',
  )
  .version(version)
  .showHelpAfterError('Add --help to see the options.');
for (const addCommand of Object.values(commands)) addCommand(program);

// A reader that has seen enough, as `head` does, is no reason to stop the work.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

program.parseAsync().catch((error: unknown) => {
  process.stderr.write(`joutia: ${describeFailure(error)}\n`);
  process.exit(1);
});
