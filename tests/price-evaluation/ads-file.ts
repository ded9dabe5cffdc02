import { createHash } from 'node:crypto';
import type { Market } from '#domain/market/market.ts';
import { matchColumns, openStockFile, requireTitle } from '#server/modules/shops/stock/columns.ts';
import { type Ad, readAd } from '#server/modules/shops/stock/read-ad.ts';

/** As the importer reads them, repeats and absurd prices included. */
export async function readAds(market: Market, path: string): Promise<Ad[]> {
  const file = await openStockFile(market, path);
  const mapping = matchColumns(market, file.headers);
  requireTitle(file.headers, mapping);
  const ads: Ad[] = [];
  for await (const { cells } of file.rows()) {
    const reading = readAd(market, cells, file.headers, mapping);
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
