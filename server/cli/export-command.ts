import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { exportAds } from '#server/modules/shops/stock/export-ads.ts';
import { ownerByEmail } from './owner-by-email.ts';
import { progressOnStderr } from './progress.ts';
import { withContext } from './with-context.ts';

function run(path: string, { owner }: { owner?: string }) {
  return withContext(async (context) => {
    const ownerId = owner === undefined ? undefined : await ownerByEmail(context.db, owner);
    const progress = progressOnStderr();
    let lines = 0;
    await pipeline(async function* () {
      for await (const line of exportAds(context, ownerId)) {
        yield line;
        progress(() => `${lines} ads written`);
        lines++;
      }
    }, createWriteStream(path));
    process.stdout.write(`Ads written to ${path}: ${lines - 1}.\n`);
  });
}

export function addCommand(program: Command): void {
  program
    .command('export')
    .description('Write ads as a CSV file that import reads back')
    .argument('<file>', 'the file to write')
    .option('--owner <email>', 'only the ads of this account')
    .action(run);
}
