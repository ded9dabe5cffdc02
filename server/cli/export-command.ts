import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { csvOf, exportedRows, workbookOf } from '#server/modules/shops/stock/export/export-ads.ts';
import { ownerNamed } from './owner-named.ts';
import { progressOnStderr } from './progress.ts';
import { withContext } from './with-context.ts';

function run(path: string, { owner }: { owner?: string }) {
  return withContext(async (context) => {
    const ownerId = owner === undefined ? undefined : await ownerNamed(context.db, owner);
    const progress = progressOnStderr();
    let ads = -1;
    async function* counted() {
      for await (const cells of exportedRows(context, ownerId)) {
        yield cells;
        ads++;
        progress(() => `${ads} ads written`);
      }
    }
    const content = /\.xlsx$/i.test(path) ? [await workbookOf(counted())] : csvOf(counted());
    await pipeline(content, createWriteStream(path));
    process.stdout.write(`Ads written to ${path}: ${ads}.\n`);
  });
}

export function addCommand(program: Command): void {
  program
    .command('export')
    .description('Write ads as a CSV file or a workbook that import reads back')
    .argument('<file>', 'the file to write: a workbook if its name ends in .xlsx, and else CSV')
    .option('--owner <account>', 'only the ads of this account')
    .action(run);
}
