import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { type ColumnMapping, csvFields } from '#domain/csv/csv-fields.ts';
import { MAX_CSV_COMMAND_BYTES } from '#domain/limits.ts';
import { DEFAULT_LOCALE } from '#domain/locales.ts';
import type { Market } from '#domain/market/market.ts';
import { nameKey } from '#domain/text/names.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { matchColumns, openStockFile, requireTitle } from '#server/modules/shops/stock/columns.ts';
import {
  importFile,
  type RowOutcome,
  rehearseImport,
} from '#server/modules/shops/stock/import-file.ts';
import { wordSkip } from '#server/modules/shops/stock/read-ad.ts';
import { fileTooLarge } from '#server/platform/storage/with-upload.ts';
import { ownerByEmail } from './owner-by-email.ts';
import { print } from './print.ts';
import { progressOnStderr } from './progress.ts';
import { withContext } from './with-context.ts';

interface Options {
  owner: string;
  dryRun?: boolean;
  json?: boolean;
  column?: string[];
}

function checkFile(path: string): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new Error(`There is no file at ${path}.`);
  if (!file.isFile()) throw new Error(`${path} is not a regular file.`);
  if (file.size > MAX_CSV_COMMAND_BYTES) throw fileTooLarge(MAX_CSV_COMMAND_BYTES);
}

/** The columns matched by meaning, then each HEADER=FIELD of the command line. */
function mappingOf(market: Market, headers: string[], corrections: string[]): ColumnMapping {
  const fields = csvFields(market);
  let mapping = matchColumns(market, headers);
  for (const correction of corrections) {
    const [, header = correction, field = ''] = /^(.*)=(.*)$/.exec(correction) ?? [];
    const column = headers.findIndex((name) => nameKey(name) === nameKey(header));
    if (column < 0)
      throw new Error(`No column is named "${header}". The columns are: ${headers.join(', ')}.`);
    if (field && !fields.includes(field))
      throw new Error(`"${field}" is not a field. The fields are: ${fields.join(', ')}.`);
    mapping = mapping.map((held, at) =>
      at === column ? field || null : held === field ? null : held,
    );
  }
  requireTitle(headers, mapping);
  return mapping;
}

/** Prints skipped rows as they come, so that memory stays flat however many there are. */
async function report(
  outcomes: AsyncIterable<RowOutcome>,
  rowCount: number,
  { json, dryRun }: Options,
) {
  const progress = progressOnStderr();
  let imported = 0;
  let skipped = 0;
  if (json) await print('{"skipped":[');
  for await (const { row, skip } of outcomes) {
    if (skip) {
      const reason = wordSkip(skip, DEFAULT_LOCALE);
      await print(
        json ? (skipped ? ',' : '') + JSON.stringify({ row, reason }) : `Row ${row}: ${reason}\n`,
      );
      skipped++;
    } else imported++;
    progress(() => `${imported + skipped} of ${rowCount} rows`);
  }
  const summary = dryRun
    ? `Would import ${imported} and skip ${skipped}. Nothing was changed.`
    : `Imported ${imported}, skipped ${skipped}.`;
  await print(json ? `],"imported":${imported}}\n` : `${summary}\n`);
}

async function run(path: string, options: Options) {
  checkFile(path);
  await withContext(async (context) => {
    const ownerId = await ownerByEmail(context.db, options.owner);
    const market = await currentMarket(context.db);
    const file = await openStockFile(market, path);
    const mapping = mappingOf(market, file.headers, options.column ?? []);
    const used = file.headers.flatMap((header, at) =>
      mapping[at] ? `${header}=${mapping[at]}` : [],
    );
    const ignored = file.headers.filter((header, at) => header && !mapping[at]);
    process.stderr.write(`Columns: ${used.join(', ')}\n`);
    if (ignored.length > 0) process.stderr.write(`Ignored: ${ignored.join(', ')}\n`);
    const work = options.dryRun ? rehearseImport : importFile;
    await report(work(context, ownerId, file, mapping), file.rowCount, options);
  });
}

export function addCommand(program: Command): void {
  program
    .command('import')
    .description(
      'Import ads from a CSV file, as approved ads of one account. Works while the server runs',
    )
    .argument('<file>', 'a CSV file with a title column')
    .requiredOption('--owner <email>', 'the account that will own the ads')
    .option('--dry-run', 'say what would happen, and change nothing')
    .option('--json', 'print the result as JSON')
    .option(
      '--column <header=field>',
      'correct one column, as in Name=title or Notes= to ignore it; may be repeated',
      (next: string, all: string[] = []) => [...all, next],
    )
    .action(run);
}
