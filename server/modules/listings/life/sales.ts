import { newId } from '#domain/ids.ts';
import type { Outcome } from '#domain/listings/ad-life.ts';
import type { Db } from '#server/platform/database/store.ts';
import { type Flag, flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { asLastAccepted, type ListingRow } from '../listing-rows.ts';

/** A sale stays as it was, though its ad be relisted, edited or deleted. */
export interface SaleRow {
  id: string;
  listing_id: string;
  seller_id: string;
  /** Null if the seller named nobody who wrote about the ad. */
  buyer_id: string | null;
  title: string;
  category: string;
  /** The price that the two agreed, or else the asking price. */
  price: number | null;
  agreed: Flag;
  /** The buyer stands behind it, by having agreed the price or by saying so afterwards. */
  confirmed: Flag;
  sold_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    sales: SaleRow;
  }
}

export async function recordSale(
  { db, now }: Write,
  listing: ListingRow,
  { buyerId, agreedPrice }: NonNullable<Outcome['sale']>,
) {
  const { title, category, price } = asLastAccepted(listing);
  const agreed = flag(agreedPrice !== null);
  const row: SaleRow = {
    id: newId(),
    listing_id: listing.id,
    seller_id: listing.owner_id,
    buyer_id: buyerId,
    title,
    category,
    price: agreedPrice ?? price,
    agreed,
    confirmed: agreed,
    sold_at: now,
  };
  await db.insertInto('sales').values(row).execute();
}

/** Takes back a sale that was recorded by mistake, unless it names a buyer. */
export async function forgetSaleSince({ db }: Write, listingId: string, time: string) {
  await db
    .deleteFrom('sales')
    .where('listing_id', '=', listingId)
    .where('buyer_id', 'is', null)
    .where('sold_at', '>=', time)
    .execute();
}

/** Of several sales of one ad to one buyer, the latest that is confirmed, or else the latest. */
export function findSale(db: Db, listingId: string, buyerId: string) {
  return db
    .selectFrom('sales')
    .selectAll()
    .where('listing_id', '=', listingId)
    .where('buyer_id', '=', buyerId)
    .orderBy('confirmed', 'desc')
    .orderBy('sold_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function markConfirmed({ db }: Write, sale: SaleRow) {
  await db.updateTable('sales').set({ confirmed: 1 }).where('id', '=', sale.id).execute();
}

/** What a user sold and bought, for the copy of their data. */
export function salesOf(db: Db, userId: string) {
  return db
    .selectFrom('sales')
    .select(['listing_id as listingId', 'title', 'price', 'sold_at as soldAt'])
    .where((eb) => eb('seller_id', '=', userId).or('buyer_id', '=', userId))
    .orderBy('sold_at')
    .execute();
}
