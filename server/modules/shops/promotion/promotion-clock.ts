import { findUser } from '#server/modules/identity/users/user-rows.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { lockListing, setPromotion } from '#server/modules/listings/save-listing.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { tellSeller } from '../credit/tell-seller.ts';
import {
  findPromotion,
  openFeature,
  type PaidPromotion,
  type PromotionRow,
  promotionOf,
  viewsSoFar,
} from './promotion-rows.ts';

function updatePromotion({ db }: Write, id: string, change: Partial<PromotionRow>) {
  return db.updateTable('promotions').set(change).where('id', '=', id).execute();
}

/** Ends it and fixes its results. The caller holds the ad's lock. */
export async function closePromotion(write: Write, ad: ListingRow, promotion: PaidPromotion) {
  const { id, kind, ends_at } = promotion;
  await updatePromotion(write, id, {
    ...(ends_at > write.now && { ends_at: write.now }),
    stopped_at: null,
    views_after: await viewsSoFar(write.db, ad.id),
  });
  if (kind === 'featured') await setPromotion(write, ad, { featured_until: null });
}

/** The promotion and its ad as they are once no other transaction can change them. */
export async function lockPromotion(write: Write, id: string) {
  const listingId = (await findPromotion(write.db, id))?.listing_id;
  if (!listingId) return undefined;
  await lockListing(write, listingId);
  const [promotion, ad] = [
    await findPromotion(write.db, id),
    await findListing(write.db, listingId),
  ];
  return promotion && ad && { promotion, ad };
}

export const isDue = ({ views_after, stopped_at, ends_at }: PromotionRow, now: string) =>
  views_after === null && stopped_at === null && ends_at <= now;

export const endPromotionJob: Job<string> = {
  type: 'end_promotion',
  run: (context, id) =>
    transact(context, async (write) => {
      const { promotion, ad } = (await lockPromotion(write, id)) ?? {};
      // A week that was stopped gets a new job when it goes on.
      if (!promotion || !ad || !isDue(promotion, write.now)) return;

      await closePromotion(write, ad, promotion);
      const seller = await findUser(write.db, ad.owner_id);
      if (!seller || promotion.kind !== 'featured') return;
      const { results } = await promotionOf(write.db, promotion);
      const values = { title: ad.title, ...results };
      const link = `/listings/${ad.id}/promote`;
      await tellSeller(write, seller, { type: 'featured_ended', values, link });
    }),
};

export function closeAt(write: Write, id: string, time: string): Promise<void> {
  return enqueue(write, endPromotionJob, id, { delayMs: Date.parse(time) - Date.parse(write.now) });
}

export function isKeptOfflineByStaff({ hidden, taken_down, status }: ListingRow): boolean {
  return hidden === 1 || taken_down === 1 || status === 'pending' || status === 'rejected';
}

/** A featured week stands still while staff keep the ad offline, and goes on if they let it back. */
export async function followListing(write: Write, { before, after }: ListingChange) {
  if (!before) return;
  const isDeleted = after.status === 'deleted' && before.status !== 'deleted';
  const isOffline = isKeptOfflineByStaff(after);
  if (!isDeleted && isOffline === isKeptOfflineByStaff(before)) return;
  const feature = await openFeature(write.db, after.id);
  if (!feature || isDue(feature, write.now)) return;

  if (isDeleted) return closePromotion(write, after, feature);
  if (isOffline) {
    await updatePromotion(write, feature.id, { stopped_at: write.now });
    return setPromotion(write, after, { featured_until: null });
  }
  const lostMs = Date.parse(write.now) - Date.parse(feature.stopped_at ?? write.now);
  const ends_at = new Date(Date.parse(feature.ends_at) + lostMs).toISOString();
  await updatePromotion(write, feature.id, { stopped_at: null, ends_at });
  await setPromotion(write, after, { featured_until: ends_at });
  await closeAt(write, feature.id, ends_at);
}
