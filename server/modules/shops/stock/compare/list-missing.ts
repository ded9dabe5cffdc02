import { setImmediate as letOthersRun } from 'node:timers/promises';
import { slicesOf } from '#domain/slices.ts';
import { valuesOf } from '../ad-values.ts';
import { contentOf } from '../facts.ts';
import { originOf, type StockAd, stockAds } from '../origins.ts';
import { ROWS_PER_PAGE, type StockRow } from '../stock-rows.ts';
import type { Comparison } from './comparison.ts';
import { formerIds } from './former-ids.ts';

function cameFromFile(ad: StockAd): boolean {
  if (ad.stamp !== null || ad.reference !== null) return true;
  return formerIds(ad.owner_id, contentOf(ad), ad.locality ?? '').some(({ id }) => id === ad.id);
}

/**
 * Adds a row for each ad that is online and that the file lacks. An ad that was posted by hand is
 * not a file's to withdraw, unless the file is an export, which held every ad.
 */
export async function listMissing(
  { context, stock, now, save }: Comparison,
  unmatchedIds: string[],
  { lastNumber, isExport }: { lastNumber: number; isExport: boolean },
): Promise<void> {
  let number = lastNumber;
  for (const ids of slicesOf(unmatchedIds, ROWS_PER_PAGE)) {
    const rows: StockRow[] = [];
    for (const ad of await stockAds(context.db, stock.owner_id, 'id', ids)) {
      const isOnSale = ad.status === 'approved' || ad.status === 'pending';
      if (!isOnSale || !(isExport || cameFromFile(ad))) continue;
      const after = valuesOf(ad, now);
      const before = { ...after, version: ad.version };
      rows.push({
        ...{ number: ++number, cells: [], outcome: 'missing', title: ad.title },
        warnings: ad.status === 'pending' ? [{ code: 'missing_in_review' }] : [],
        plan: { listingId: ad.id, before, after, formerOrigin: originOf(ad) },
      });
    }
    await save(rows);
    await letOthersRun();
  }
}
