import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { openStore } from '#server/platform/database/open-store.ts';
import { sqlitePath } from '#server/platform/database/sqlite-store.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/platform/settings.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { progressOnStderr } from '../progress.ts';
import { withContext } from '../with-context.ts';
import { backUp, type Counts } from './back-up.ts';
import { restore } from './restore.ts';

const describe = ({ rows, files }: Counts) => `${rows} rows and ${files} files`;

async function backUpTo(path: string) {
  // Opening would make an empty store, and its backup would pass for the real one.
  const { DATABASE_URL, DATA_DIR } = readSettings(process.env);
  if (!DATABASE_URL && !existsSync(sqlitePath(DATA_DIR))) {
    throw new Error(
      `There is no store in ${DATA_DIR}. Set DATA_DIR or DATABASE_URL as for the server.`,
    );
  }
  await withContext(async (context) => {
    const progress = progressOnStderr();
    const counts = await backUp(context, path, (sofar) => progress(() => describe(sofar)));
    process.stdout.write(`Saved ${describe(counts)} to ${path}.\n`);
  });
}

async function restoreFrom(path: string) {
  const settings = readSettings(process.env);
  const store = await openStore(settings, createLog(settings));
  const progress = progressOnStderr();
  try {
    const target = { store, files: fileStoreOf(settings) };
    const counts = await restore(target, path, (sofar) => progress(() => describe(sofar)));
    process.stdout.write(
      `Restored ${describe(counts)}. The search index is rebuilt when the server starts.\n`,
    );
  } finally {
    await store.close();
  }
}

export function addCommand(program: Command): void {
  program
    .command('backup')
    .description(
      'Write everything, photos and keys included, to one file. Works while the server runs',
    )
    .argument('<file>')
    .action(backUpTo);
  program
    .command('restore')
    .description('Load a backup into an empty store of either kind. Stop the server first')
    .argument('<file>')
    .action(restoreFrom);
}
