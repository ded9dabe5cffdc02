import { createHash } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { assignColumn } from '#domain/csv/assign-column.ts';
import { type ColumnMapping, csvFields } from '#domain/csv/csv-fields.ts';
import { ENCODINGS, type Encoding } from '#domain/csv/file-choices.ts';
import { MISSING_CHOICES, type MissingChoice } from '#domain/csv/import-terms.ts';
import { MAX_CSV_COMMAND_BYTES } from '#domain/limits.ts';
import type { Market } from '#domain/market/market.ts';
import { nameKey } from '#domain/text/names.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import {
  applyFile,
  compareFile,
  type FileImport,
  forgetFile,
  unchangedImport,
} from '#server/modules/shops/stock/import-file.ts';
import { openPhotoSource } from '#server/modules/shops/stock/photos/photo-source.ts';
import { hasTitles } from '#server/modules/shops/stock/reading/columns.ts';
import { openStockFile, type StockFile } from '#server/modules/shops/stock/reading/stock-file.ts';
import { withoutReasons } from '#server/modules/shops/stock/rejected-rows.ts';
import { firstChoices } from '#server/modules/shops/stock/remembered-choices.ts';
import type { Context } from '#server/platform/context.ts';
import { fileTooLarge } from '#server/platform/storage/with-upload.ts';
import { version } from '../../../package.json';
import { ownerNamed } from '../owner-named.ts';
import { progressOnStderr } from '../progress.ts';
import { withContext } from '../with-context.ts';
import { printOutcome } from './print-outcome.ts';

interface Options {
  owner: string;
  dryRun?: boolean;
  json?: boolean;
  column?: string[];
  sheet?: string;
  encoding?: Encoding;
  header: boolean;
  photos?: string;
  fetchPhotos?: boolean;
  missing: MissingChoice;
}

function checkPaths(path: string, { photos }: Options): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new Error(`There is no file at ${path}.`);
  if (!file.isFile()) throw new Error(`${path} is not a regular file.`);
  if (file.size > MAX_CSV_COMMAND_BYTES) throw fileTooLarge(MAX_CSV_COMMAND_BYTES);
  if (photos !== undefined && !existsSync(photos))
    throw new Error(`There is no folder or ZIP at ${photos}.`);
}

/** Applies each HEADER=FIELD of the command line. */
function corrected(market: Market, headers: string[], first: ColumnMapping, corrections: string[]) {
  const fields = csvFields(market);
  let mapping = first;
  for (const correction of corrections) {
    const [, header = correction, field = ''] = /^(.*)=(.*)$/.exec(correction) ?? [];
    const column = headers.findIndex((name) => nameKey(name) === nameKey(header));
    if (column < 0)
      throw new Error(`No column is named "${header}". The columns are: ${headers.join(', ')}.`);
    if (field && !fields.includes(field))
      throw new Error(`"${field}" is not a field. The fields are: ${fields.join(', ')}.`);
    mapping = assignColumn(mapping, column, field || null);
  }
  if (!hasTitles(mapping)) {
    throw new Error(
      `No column holds the titles. The columns are: ${headers.join(', ')}. Choose one with --column HEADER=title.`,
    );
  }
  return mapping;
}

function sayHowRead({ headers, sheets, sheet }: StockFile, mapping: ColumnMapping): void {
  const used = headers.flatMap((header, at) => (mapping[at] ? `${header}=${mapping[at]}` : []));
  const ignored = headers.filter((header, at) => header && !mapping[at]);
  if (sheets.length > 1) process.stderr.write(`Sheet: ${sheet} (of ${sheets.join(', ')})\n`);
  process.stderr.write(`Columns: ${used.join(', ')}\n`);
  if (ignored.length > 0) process.stderr.write(`Ignored: ${ignored.join(', ')}\n`);
}

/** Photos may change while the file does not, so an import with photos has no digest. */
async function digestOf(path: string, { owner, dryRun, json, ...flags }: Options) {
  if (flags.photos || flags.fetchPhotos) return undefined;
  const hash = createHash('sha256').update(JSON.stringify([version, Object.entries(flags).sort()]));
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('base64url');
}

async function importFile(context: Context, path: string, options: Options) {
  const { sheet, encoding, header, missing, fetchPhotos = false } = options;
  const ownerId = await ownerNamed(context.db, options.owner);
  const digest = await digestOf(path, options);
  const unchanged = digest && (await unchangedImport(context, ownerId, digest));
  if (unchanged) return printOutcome(context, unchanged, { ...options, isRepeat: true });

  const market = await currentMarket(context.db);
  const firstRowIsData = header ? undefined : true;
  const file = withoutReasons(
    market,
    await openStockFile(market, path, { sheet, encoding, firstRowIsData }),
  );
  const first = await firstChoices(context.db, market, ownerId, file);
  const mapping = corrected(market, file.headers, first.mapping, options.column ?? []);
  sayHowRead(file, mapping);

  const progress = progressOnStderr();
  const photos = options.photos ? await openPhotoSource(options.photos) : undefined;
  const job: FileImport = {
    ...{ ownerId, file, photos, digest, choices: { ...first, mapping, missing, fetchPhotos } },
    onProgress: (step, rows) => progress(() => `${step} ${rows} of ${file.rowCount} rows`),
  };
  try {
    const compared = await compareFile(context, job);
    const stock = options.dryRun ? compared : await applyFile(context, compared, job);
    await printOutcome(context, stock, options);
    if (options.dryRun) await forgetFile(context, compared);
  } finally {
    photos?.close();
  }
}

export function addCommand(program: Command): void {
  program
    .command('import')
    .description(
      'Bring the ads of one account in step with a stock file. Works while the server runs',
    )
    .argument('<file>', 'a CSV file or a workbook, with a title column')
    .requiredOption('--owner <account>', 'the account that owns the ads')
    .option('--dry-run', 'say what would happen, and change nothing')
    .option('--json', 'print the result as JSON')
    .option(
      '--column <header=field>',
      'correct one column, as in Name=title or Notes= to ignore it; may be repeated, and is remembered',
      (next: string, all: string[] = []) => [...all, next],
    )
    .option('--sheet <name>', 'the sheet of a workbook')
    .addOption(new Option('--encoding <name>', 'that of a CSV file').choices(ENCODINGS))
    .option('--no-header', 'the first row is data; the columns are then named A, B, C…')
    .option('--photos <path>', 'a folder or a ZIP of photos')
    .option('--fetch-photos', 'download the photos that the file gives as addresses')
    .addOption(
      new Option('--missing <choice>', 'what becomes of the imported ads that the file lacks')
        .choices(MISSING_CHOICES)
        .default('keep'),
    )
    .action((path: string, options: Options) => {
      checkPaths(path, options);
      return withContext((context) => importFile(context, path, options));
    });
}
