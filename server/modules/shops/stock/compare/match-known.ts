import { createHash } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { MOST_LABELS } from '#domain/csv/csv-import.ts';
import { shortened } from '#domain/text/characters.ts';
import { factsOf } from '../facts.ts';
import { layoutOf } from '../import-rows.ts';
import { rowKeyOf, type StockAd, stockAds } from '../origins.ts';
import type { Note } from '../reading/notes.ts';
import { pagesOfRows, type StockRow } from '../stock-rows.ts';
import type { Comparison } from './comparison.ts';
import { contentKey } from './likeness.ts';
import { planChange, planNew } from './plan-row.ts';

/** Reading a row never waits for anything, so it would hold up the server's other calls. */
const ROWS_PER_TURN = 10;
const TITLE_SHOWN = 120;
const LONGEST_LABEL = 200;

/** 48 bits, so that the rows of a long file cost a few bytes each to remember. */
const numberOf = (text: string) => createHash('sha256').update(text).digest().readUIntBE(0, 6);

/** Looks up, for a page of rows at once, the ads that they name or that they last made. */
async function identified({ context, stock, reader }: Comparison, page: StockRow[]) {
  const rows = page.map((row) => ({
    ...reader.identify(row.cells),
    row,
    rowKey: rowKeyOf(stock.owner_id, row.cells),
  }));
  async function adsBy(column: 'id' | 'reference' | 'row_key', values: (string | undefined)[]) {
    const given = values.filter((value) => value !== undefined);
    const ads = await stockAds(context.db, stock.owner_id, column, given);
    return new Map(ads.map((ad) => [ad[column], ad]));
  }
  const byId = await adsBy(
    'id',
    rows.map(({ exportedId }) => exportedId),
  );
  const byReference = await adsBy(
    'reference',
    rows.map(({ reference }) => reference),
  );
  const named = rows.map((row) => ({
    ...row,
    named: byId.get(row.exportedId ?? '') ?? byReference.get(row.reference ?? ''),
    holder: byReference.get(row.reference ?? ''),
  }));
  const byRow = await adsBy(
    'row_key',
    named.map((row) => (row.named ? undefined : row.rowKey)),
  );
  return named.map((row) => ({ ...row, ad: row.named ?? byRow.get(row.rowKey) }));
}

type Identified = Awaited<ReturnType<typeof identified>>[number];

/**
 * Reads every row, leaves out the repeats, and matches a row with its ad by an export's id, by its
 * reference, or because the very same cells made the ad. The others count as new for now.
 */
export async function matchKnown(comparison: Comparison) {
  const { context, stock, choices, reader, matched } = comparison;
  const { isPartial } = layoutOf(stock);
  const seen = new Set<number>();
  const labels = new Set<string>();
  let lastNumber = 0;
  let isExport = false;

  function isRepeat(text: string): boolean {
    const { size } = seen;
    return seen.add(numberOf(text)).size === size;
  }

  function skipped({ number, cells }: StockRow, skip: Note, ad?: StockAd): StockRow {
    // Its ad is in the file, so it must not be taken for missing.
    if (ad) matched.add(ad.id);
    const title = shortened(cells[choices.mapping.indexOf('title')]?.trim() ?? '', TITLE_SHOWN);
    return { number, cells, outcome: 'skipped', title, skip, warnings: [] };
  }

  async function compare({ row, rowKey, label, ad, named, holder }: Identified) {
    const reading = await reader.read(row.cells);
    if ('skip' in reading) return skipped(row, reading.skip, ad);
    if (label && label.length <= LONGEST_LABEL && labels.size < MOST_LABELS) labels.add(label);

    const { reference, exportedId } = reading;
    if (isPartial && row.skip && ad && row.skip.values?.reference === reference)
      return skipped(row, row.skip);
    const hasSameContent = isRepeat(`${contentKey(factsOf(reading.ad))} ${reading.photos ?? ''}`);
    if (reference && (isRepeat(`reference ${reference}`) || (holder && holder.id !== ad?.id))) {
      const code = hasSameContent ? 'duplicate' : 'reference_taken';
      return skipped(row, { code, values: { reference } }, ad);
    }
    if (ad && !matched.has(ad.id)) {
      isExport ||= ad.id === exportedId;
      return planChange(comparison, row, reading, ad, { rowKey });
    }
    if (named || (hasSameContent && !reference)) return skipped(row, { code: 'duplicate' });
    return planNew(comparison, row, reading, rowKey);
  }

  for await (const page of pagesOfRows(context.db, stock.id)) {
    const rows: StockRow[] = [];
    for (const row of await identified(comparison, page)) {
      if (rows.push(await compare(row)) % ROWS_PER_TURN === 0) await letOthersRun();
    }
    await comparison.save(rows);
    lastNumber = page.at(-1)?.number ?? lastNumber;
  }
  return { labels: [...labels], lastNumber, isExport };
}
