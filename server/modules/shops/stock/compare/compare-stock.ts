import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import {
  choicesOf,
  countsOf,
  headersOf,
  type ImportRow,
  layoutOf,
  lockedImport,
  NO_COUNTS,
  updateImport,
} from '../import-rows.ts';
import { photoImporter } from '../photos/import-photos.ts';
import type { PhotoSource } from '../photos/photo-source.ts';
import { adReader } from '../reading/read-ad.ts';
import { pagesOfRows, saveRows, tally } from '../stock-rows.ts';
import type { Comparison } from './comparison.ts';
import { listMissing } from './list-missing.ts';
import { matchAlike } from './match-alike.ts';
import { matchKnown } from './match-known.ts';
import { unmatchedAds } from './unmatched-ads.ts';

const outdated = () => new Refusal(409, 'csv_outdated');

/** Ends any comparison that is under way, and takes its preview off the screen. */
export function outdate(write: Write, stock: ImportRow, changes: Partial<ImportRow> = {}) {
  const revision = stock.revision + 1;
  return updateImport(write, stock.id, { ...changes, revision, stock_mark: null });
}

/** Changes with the market and with any ad of the owner. A comparison holds while it stays the same. */
export async function markOfStock(db: Db, ownerId: string): Promise<string> {
  const { latest } = await db
    .selectFrom('listings')
    .select(({ fn }) => fn.max('updated_at').as('latest'))
    .where('owner_id', '=', ownerId)
    .executeTakeFirstOrThrow();
  return `${(await currentMarket(db)).version} ${latest}`;
}

/**
 * Works out what each row would do, and stores that with the row. No ad changes. It is refused as
 * soon as the import has moved on from `seen`, as when its owner corrects a column meanwhile.
 */
export async function compareStock(
  context: Context,
  seen: ImportRow,
  source: PhotoSource | undefined,
  onProgress?: (rows: number) => void,
): Promise<ImportRow> {
  const { db } = context;
  const unlessOutdated = <Result>(from: ImportRow, work: (write: Write) => Promise<Result>) =>
    transact(context, async (write) => {
      if ((await lockedImport(write, from))?.revision !== from.revision) throw outdated();
      return work(write);
    });
  const stock = await unlessOutdated(seen, (write) => outdate(write, seen));
  const mark = await markOfStock(db, stock.owner_id);

  for await (const rows of pagesOfRows(db, stock.id, { list: 'missing' })) {
    const numbers = rows.map(({ number }) => number);
    await unlessOutdated(stock, (write) =>
      write.db
        .deleteFrom('stock_rows')
        .where('import_id', '=', stock.id)
        .where('number', 'in', numbers)
        .execute(),
    );
  }

  const market = await currentMarket(db);
  const choices = choicesOf(stock);
  // An upload that an earlier release began has made some of its ads already.
  const { published, held } = countsOf(stock);
  const counts = { ...NO_COUNTS, new: published + held, published, held };
  const comparison: Comparison = {
    ...{ context, market, stock, choices, now: context.now(), matched: new Set() },
    reader: adReader(context, market, { headers: headersOf(stock), ...choices }),
    photos: photoImporter(context, stock.owner_id, { source, fetch: choices.fetchPhotos }),
    async save(rows, replaced = []) {
      if (rows.length === 0) return;
      await unlessOutdated(stock, (write) => saveRows(write.db, stock.id, rows));
      for (const row of replaced) tally(counts, row, -1);
      for (const row of rows) tally(counts, row);
      onProgress?.(counts.new + counts.changed + counts.same + counts.skipped);
    },
  };

  const { labels, lastNumber, isExport } = await matchKnown(comparison);
  const unmatched = await unmatchedAds(comparison);
  await matchAlike(comparison, unmatched);
  if (!layoutOf(stock).isPartial)
    await listMissing(comparison, unmatched.ids(), { lastNumber, isExport });

  const result = { counts: JSON.stringify(counts), labels: JSON.stringify(labels) };
  return unlessOutdated(stock, (write) =>
    updateImport(write, stock.id, { ...result, stock_mark: mark }),
  );
}
