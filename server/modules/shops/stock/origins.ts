import { createHash } from 'node:crypto';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';

/** The row that an ad last came from. */
export interface Origin {
  row_key: string;
  /** What the row said: see `stampOf`. */
  stamp: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    stock_origins: Origin & { listing_id: string };
  }
}

export type StockAd = ListingRow & { row_key: string | null; stamp: string | null };

/** The same for a row's cells in any order, and so under any mapping. */
export function rowKeyOf(ownerId: string, cells: string[]): string {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  const hash = createHash('sha256').update([ownerId, ...filled.sort()].join('\0'));
  return hash.digest('base64url').slice(0, 16);
}

export function originOf({ row_key, stamp }: StockAd): Origin | undefined {
  return row_key === null || stamp === null ? undefined : { row_key, stamp };
}

/** The owner's ads that have one of these values in a column. */
export async function stockAds(
  db: Db,
  ownerId: string,
  column: 'id' | 'reference' | 'row_key',
  values: string[],
): Promise<StockAd[]> {
  if (values.length === 0) return [];
  let ads = db
    .selectFrom('listings')
    .leftJoin('stock_origins', 'stock_origins.listing_id', 'listings.id')
    .selectAll('listings')
    .select(['row_key', 'stamp'])
    .where(column, 'in', values);
  // Given the owner with any other column, SQLite may choose to go through all of the owner's ads.
  if (column === 'reference') ads = ads.where('owner_id', '=', ownerId);
  return (await ads.execute()).filter((ad) => ad.owner_id === ownerId && ad.status !== 'deleted');
}

export async function saveOrigins(db: Db, origins: (Origin & { listing_id: string })[]) {
  if (origins.length === 0) return;
  await db
    .insertInto('stock_origins')
    .values(origins)
    .onConflict((conflict) =>
      conflict.column('listing_id').doUpdateSet(({ ref }) => ({
        row_key: ref('excluded.row_key'),
        stamp: ref('excluded.stamp'),
      })),
    )
    .execute();
}

export async function forgetOrigin(db: Db, listingId: string): Promise<void> {
  await db.deleteFrom('stock_origins').where('listing_id', '=', listingId).execute();
}

export async function forgetOriginOfDeleted({ db }: Write, { after }: ListingChange) {
  if (after.status === 'deleted') await forgetOrigin(db, after.id);
}
