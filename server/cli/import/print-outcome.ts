import { DEFAULT_LOCALE } from '#domain/locales.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import {
  choicesOf,
  countsOf,
  headersOf,
  type ImportRow,
} from '#server/modules/shops/stock/import-rows.ts';
import { mappingWarnings } from '#server/modules/shops/stock/reading/columns.ts';
import { wordSkip, wordWarning } from '#server/modules/shops/stock/reading/notes.ts';
import { pagesOfOutcomes, pagesOfRows } from '#server/modules/shops/stock/stock-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { print } from '../print.ts';

interface Options {
  json?: boolean;
  dryRun?: boolean;
  /** The import is an earlier run of the same file, so what it made or changed is now the same. */
  isRepeat?: boolean;
}

/** Row 0 stands for the file as a whole, and for an ad that it lacks. */
interface Line {
  row: number;
  reason: string;
}

const FATES = { keep: 'kept', pause: 'paused', sold: 'marked as sold' };

/** A program that reads the JSON expects every row that changed nothing among the skipped. */
async function* skippedLines({ db }: Context, stock: ImportRow, { json, isRepeat }: Options) {
  const same = wordSkip({ code: 'same' }, DEFAULT_LOCALE);
  for await (const rows of pagesOfOutcomes(db, stock.id)) {
    yield rows.flatMap(({ number: row, outcome, skip }): Line[] => {
      if (skip) return [{ row, reason: wordSkip(skip, DEFAULT_LOCALE) }];
      const isSame = outcome === 'same' || (isRepeat && outcome !== 'missing');
      return json && isSame ? [{ row, reason: same }] : [];
    });
  }
}

async function* warningLines({ db }: Context, stock: ImportRow) {
  const ofFile = mappingWarnings(
    await currentMarket(db),
    headersOf(stock),
    choicesOf(stock).mapping,
  );
  yield ofFile.map((note) => ({ row: 0, reason: wordWarning(note, DEFAULT_LOCALE) }));
  for await (const rows of pagesOfRows(db, stock.id, { list: 'warned' })) {
    yield rows.flatMap(({ number, outcome, title, warnings }) =>
      warnings.map((note) => {
        const reason = wordWarning(note, DEFAULT_LOCALE);
        return outcome === 'missing'
          ? { row: 0, reason: `${title}: ${reason}` }
          : { row: number, reason };
      }),
    );
  }
}

async function printJsonList(name: string, pages: AsyncIterable<Line[]>) {
  await print(`"${name}":[`);
  let separator = '';
  for await (const lines of pages) {
    if (lines.length === 0) continue;
    await print(separator + JSON.stringify(lines).slice(1, -1));
    separator = ',';
  }
  await print('],');
}

async function printLines(prefix: string, pages: AsyncIterable<Line[]>) {
  for await (const lines of pages) {
    const texts = lines.map(
      ({ row, reason }) => `${row ? `Row ${row}: ` : ''}${prefix}${reason}\n`,
    );
    await print(texts.join(''));
  }
}

function totalsOf(stock: ImportRow, { isRepeat }: Options) {
  const { new: imported, changed, same, missing, withdrawn, held } = countsOf(stock);
  if (!isRepeat) return { imported, updated: changed, unchanged: same, missing, held };
  const unchanged = imported + changed + same;
  return { imported: 0, updated: 0, unchanged, missing: missing - withdrawn, held: 0 };
}

/** Prints the rows a page at a time, so that memory stays flat however many there are. */
export async function printOutcome(context: Context, stock: ImportRow, options: Options) {
  const [skipped, warnings] = [skippedLines(context, stock, options), warningLines(context, stock)];
  const totals = totalsOf(stock, options);
  if (options.json) {
    await print('{');
    await printJsonList('skipped', skipped);
    await printJsonList('warnings', warnings);
    return print(`${JSON.stringify(totals).slice(1)}\n`);
  }

  await printLines('', skipped);
  await printLines('Warning: ', warnings);
  const { imported, updated, unchanged, missing, held } = totals;
  const left = countsOf(stock).skipped + unchanged;
  const fate = FATES[choicesOf(stock).missing];
  const sentences = [
    options.dryRun
      ? `Would import ${imported} and skip ${left}.`
      : `Imported ${imported}, skipped ${left}.`,
    unchanged > 0 && `Of those skipped, ${unchanged} are the same as their ad.`,
    updated > 0 && (options.dryRun ? `Would update ${updated}.` : `Updated ${updated}.`),
    held > 0 && `Waiting for a moderator: ${held}.`,
    missing > 0 &&
      `Missing from the file, and ${options.dryRun ? 'to be ' : ''}${fate}: ${missing}.`,
    options.dryRun && 'Nothing was changed.',
  ];
  await print(`${sentences.filter(Boolean).join(' ')}\n`);
}
