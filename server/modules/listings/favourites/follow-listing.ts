import { blockedWith } from '#server/modules/identity/relations/blocked-with.ts';
import { inBatches, PEOPLE_PER_BATCH } from '#server/modules/notifications/in-batches.ts';
import { summarise } from '#server/modules/notifications/summarise.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import type { ListingChange } from '../hooks.ts';
import { findListing, isSearchable } from '../listing-rows.ts';
import { lockListing } from '../save-listing.ts';
import { noteLastShown } from './favourite-rows.ts';

/**
 * The price is compared with the lowest that each user knows, so a drop that waited for a moderator
 * is told on approval, raising a price in order to lower it again alerts nobody, and a run that was
 * cut short tells nobody twice.
 */
export const tellPriceDrop: Job<{ listingId: string }> = {
  type: 'tell-price-drop',
  run: (context, { listingId }) =>
    inBatches(context, async (write, afterUserId) => {
      await lockListing(write, listingId);
      const listing = await findListing(write.db, listingId);
      if (!listing || listing.price === null || !isSearchable(listing)) return;
      const { title, price, owner_id } = listing;
      const favourites = await write.db
        .selectFrom('favourites')
        .select(['user_id', 'lowest_price'])
        .where('listing_id', '=', listingId)
        .where('user_id', '>', afterUserId)
        .where((eb) => eb('lowest_price', 'is', null).or('lowest_price', '>', price))
        .orderBy('user_id')
        .limit(PEOPLE_PER_BATCH)
        .execute();
      const blocked = await blockedWith(write.db, owner_id);
      for (const { user_id, lowest_price } of favourites) {
        await write.db
          .updateTable('favourites')
          .set({ lowest_price: price })
          .where('user_id', '=', user_id)
          .where('listing_id', '=', listingId)
          .execute();
        if (lowest_price === null || user_id === owner_id || blocked.has(user_id)) continue;
        await summarise(write, user_id, {
          type: 'price_drop',
          topic: owner_id,
          values: { title, price },
          listingId,
          lists: ['/favourites'],
          key: listingId,
        });
      }
      return favourites.at(-1)?.user_id;
    }),
};

/** Keeps the favourites of a changed ad in step, and has a drop in its price told. */
export async function followListing(write: Write, { before, after }: ListingChange) {
  if (!before) return;
  const { id, price } = after;
  const favourites = await write.db
    .selectFrom('favourites')
    .select(['user_id', 'lowest_price'])
    .where('listing_id', '=', id)
    .execute();
  if (favourites.length > 0) await noteLastShown(write.db, before, after);
  for (const { user_id } of favourites) write.changed(user_id, 'favourite', id);
  if (price === null || !isSearchable(after)) return;
  if (favourites.some(({ lowest_price }) => lowest_price === null || lowest_price > price)) {
    await enqueue(write, tellPriceDrop, { listingId: id }, { mergeKey: id });
  }
}
