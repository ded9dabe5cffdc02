import type { Promotion, PromotionKind } from '#domain/credit/promotion.ts';
import type { Db } from '#server/platform/database/store.ts';
import { amountsOf } from '../credit/amounts.ts';

export interface PromotionRow {
  /** That of its entry in the ledger, which has its price and its start. */
  id: string;
  listing_id: string;
  kind: PromotionKind;
  ends_at: string;
  /** Since when staff have kept the ad offline. */
  stopped_at: string | null;
  /** The ad's count of views at the start, and at the end once that has come. */
  views_before: number;
  views_after: number | null;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    promotions: PromotionRow;
  }
}

export function promotionRows(db: Db) {
  return db
    .selectFrom('promotions')
    .innerJoin('credit_ledger as entry', 'entry.id', 'promotions.id')
    .selectAll('promotions')
    .select(['entry.amount', 'entry.created_at']);
}

export const findPromotion = (db: Db, id: string) =>
  promotionRows(db).where('promotions.id', '=', id).executeTakeFirst();

export type PaidPromotion = NonNullable<Awaited<ReturnType<typeof findPromotion>>>;

/** Those of an ad that have yet to be closed. */
export function openPromotions(db: Db, listingId: string) {
  return promotionRows(db)
    .where('promotions.listing_id', '=', listingId)
    .where('views_after', 'is', null);
}

export function openFeature(db: Db, listingId: string): Promise<PaidPromotion | undefined> {
  return openPromotions(db, listingId).where('promotions.kind', '=', 'featured').executeTakeFirst();
}

export async function countPromotions(db: Db, listingId: string): Promise<number> {
  const { count } = await db
    .selectFrom('promotions')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('listing_id', '=', listingId)
    .executeTakeFirstOrThrow();
  return count;
}

export async function viewsSoFar(db: Db, listingId: string): Promise<number> {
  const { views } = await db
    .selectFrom('listing_views')
    .select(({ fn }) => fn.sum<number | null>('views').as('views'))
    .where('listing_id', '=', listingId)
    .executeTakeFirstOrThrow();
  return views ?? 0;
}

export async function promotionOf(db: Db, row: PaidPromotion): Promise<Promotion> {
  const { id, kind, listing_id, created_at, ends_at, views_before, views_after } = row;
  async function begun(table: 'favourites' | 'conversations') {
    const { count } = await db
      .selectFrom(table)
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('listing_id', '=', listing_id)
      .where((eb) => eb.between('created_at', created_at, ends_at))
      .executeTakeFirstOrThrow();
    return count;
  }
  const openState = row.stopped_at ? 'stopped' : 'running';
  return {
    ...{ id, kind, startedAt: created_at, endsAt: ends_at },
    price: (await amountsOf(db)).shown(-row.amount),
    state: views_after === null ? openState : 'ended',
    results: {
      views: (views_after ?? (await viewsSoFar(db, listing_id))) - views_before,
      favourites: await begun('favourites'),
      conversations: await begun('conversations'),
    },
  };
}
