import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { MAX_SITE_FILE_BYTES } from '#domain/limits.ts';
import { exportSite, importSite } from '#server/modules/market/site-file/site-file.ts';
import { fileTooLarge } from '#server/platform/storage/with-upload.ts';
import { withContext } from './with-context.ts';

function exportTo(path: string) {
  return withContext(async (context) => {
    await writeFile(path, `${JSON.stringify(await exportSite(context), null, 2)}\n`);
    process.stdout.write(`The site was written to ${path}.\n`);
  });
}

async function readJson(path: string): Promise<unknown> {
  if ((await stat(path)).size > MAX_SITE_FILE_BYTES) throw fileTooLarge(MAX_SITE_FILE_BYTES);
  const bytes = await readFile(path);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(
      `${path} is not JSON in UTF-8, so nothing was changed: ${(error as Error).message}`,
    );
  }
}

async function importFrom(path: string) {
  const json = await readJson(path);
  await withContext(async (context) => {
    const { market, kept } = await importSite(context, json, basename(path));
    for (const { id } of kept) {
      process.stderr.write(
        `The file leaves out ${id}, which ads use, so it stays. To move those ads, list it in the formerIds of another.\n`,
      );
    }
    const { categories, places } = market;
    process.stdout.write(
      `The site now has ${categories.length} categories and ${places.length} places.\n`,
    );
  });
}

export function addCommand(program: Command): void {
  const site = program
    .command('site')
    .description('Keep the brand, pages, categories and places in a file');
  site
    .command('export')
    .description('Write the site as JSON. Works while the server runs')
    .argument('<file>')
    .action(exportTo);
  site
    .command('import')
    .description('Make the site what a file describes. Works while the server runs')
    .argument('<file>')
    .action(importFrom);
}
