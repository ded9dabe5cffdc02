import {
  NO_PRICES,
  type Obstacle,
  type PromotionOffer,
  type Purchase,
  pricesIn,
} from '#domain/credit/promotion.ts';
import { PROMOTION_DAYS } from '#domain/limits.ts';
import { isRenewable } from '#domain/listings/renewal.ts';
import { DAY_MS } from '#domain/timing.ts';
import { type ListingRow, visibleListing } from '#server/modules/listings/listing-rows.ts';
import { lockListing, setPromotion } from '#server/modules/listings/save-listing.ts';
import { readPart } from '#server/modules/market/brand/site-parts.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { amountsOf } from '../credit/amounts.ts';
import { appendEntry, balanceOf } from '../credit/ledger.ts';
import { closeAt, closePromotion, isDue, isKeptOfflineByStaff } from './promotion-clock.ts';
import {
  countPromotions,
  openFeature,
  promotionOf,
  promotionRows,
  viewsSoFar,
} from './promotion-rows.ts';

const PROMOTIONS_SHOWN = 20;

async function ownListing(db: Db, id: string, seller: Actor): Promise<ListingRow> {
  const ad = await visibleListing(db, id, seller);
  if (ad.owner_id !== seller.id) throw new Refusal(403, 'forbidden');
  return ad;
}

async function pricesFor(db: Db, { category }: ListingRow) {
  const list = (await readPart(db, 'promotionPrices')).value ?? NO_PRICES;
  return pricesIn(await currentMarket(db), list, category);
}

function obstacleTo(ad: ListingRow, now: Date): Obstacle | null {
  if (isKeptOfflineByStaff(ad)) return 'promotion_held';
  if (ad.status !== 'approved') return 'promotion_offline';
  // Renewal lifts the ad for nothing, and without it the ad would expire within a featured week.
  return isRenewable(ad.published_at, now) ? 'promotion_renew_first' : null;
}

export async function promotionOffer(
  { db, now }: Context,
  seller: Actor,
  listingId: string,
): Promise<PromotionOffer> {
  const ad = await ownListing(db, listingId, seller);
  // Read first, so that a purchase made meanwhile leaves this offer stale, and never too new.
  const bought = await countPromotions(db, ad.id);
  const rows = await promotionRows(db)
    .where('promotions.listing_id', '=', ad.id)
    .orderBy('entry.position', 'desc')
    .limit(PROMOTIONS_SHOWN)
    .execute();
  return {
    title: ad.title,
    prices: await pricesFor(db, ad),
    balance: (await amountsOf(db)).shown(await balanceOf(db, seller.id)),
    obstacle: obstacleTo(ad, now()),
    bought,
    promotions: await Promise.all(rows.map((row) => promotionOf(db, row))),
  };
}

export async function promote(write: Write, seller: Actor, listingId: string, purchase: Purchase) {
  const { db, now } = write;
  const { kind } = purchase;
  await lockListing(write, listingId);
  const ad = await ownListing(db, listingId, seller);
  const price = (await pricesFor(db, ad))[kind];
  if (price === null) throw new Refusal(409, 'promotion_unavailable');
  const obstacle = obstacleTo(ad, new Date(now));
  if (obstacle) throw new Refusal(409, obstacle);
  if ((purchase.price ?? price) !== price) throw new Refusal(409, 'price_changed');
  if (purchase.bought !== undefined && purchase.bought !== (await countPromotions(db, ad.id))) {
    throw new Refusal(409, 'promoted_meanwhile');
  }
  const earlier = kind === 'featured' && (await openFeature(db, ad.id));
  if (earlier && !isDue(earlier, now)) throw new Refusal(409, 'already_featured');
  if (earlier) await closePromotion(write, ad, earlier);

  const { stored, shown } = await amountsOf(db);
  const { id, amount, balance, created_at } = await appendEntry(write, seller.id, {
    ...{ kind, amount: -stored(price) },
    ...{ listing_id: ad.id, category: ad.category, city: ad.city },
  });
  const ends_at = new Date(Date.parse(now) + PROMOTION_DAYS * DAY_MS).toISOString();
  const row = await db
    .insertInto('promotions')
    .values({ id, listing_id: ad.id, kind, ends_at, views_before: await viewsSoFar(db, ad.id) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await setPromotion(write, ad, kind === 'bump' ? { bumped_at: now } : { featured_until: ends_at });
  await closeAt(write, id, ends_at);
  return { ...(await promotionOf(db, { ...row, amount, created_at })), balance: shown(balance) };
}
