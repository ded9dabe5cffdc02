import { createHash } from 'node:crypto';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { requireTitle } from '#server/modules/shops/stock/reading/columns.ts';
import { type Ad, adReader } from '#server/modules/shops/stock/reading/read-ad.ts';
import { openStockFile } from '#server/modules/shops/stock/reading/stock-file.ts';
import type { Context } from '#server/platform/context.ts';

/** As the importer reads them, repeats and absurd prices included. */
export async function readAds(context: Context, path: string): Promise<Ad[]> {
  const market = await currentMarket(context.db);
  const file = await openStockFile(market, path);
  requireTitle(file.headers, file.mapping);
  const reader = adReader(context, market, file);
  const ads: Ad[] = [];
  for await (const { cells } of file.rows()) {
    const reading = await reader.read(cells);
    if ('ad' in reading) ads.push(reading.ad);
  }
  return ads;
}

/**
 * A tenth of the ads to tune on, a tenth to report, and the rest as evidence. The title plays no
 * part where there are attributes, so an ad that was posted twice never stands on both sides.
 */
export function partOf({ title, price, district, attributes }: Ad) {
  const identity = [price, district, Object.keys(attributes).length > 1 ? attributes : title];
  const tenth = createHash('sha256').update(JSON.stringify(identity)).digest().readUInt32BE() % 10;
  return ['tuning', 'report'][tenth] ?? 'evidence';
}
