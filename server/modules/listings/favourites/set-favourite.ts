import type { Write } from '#server/platform/feed/write.ts';
import { visibleListing } from '../listing-rows.ts';
import { lockListing } from '../save-listing.ts';

export async function addFavourite(write: Write, userId: string, listingId: string) {
  await lockListing(write, listingId);
  // Asked as a guest: what only its owner or the staff may see cannot be a favourite.
  const { price } = await visibleListing(write.db, listingId, undefined);
  await write.db
    .insertInto('favourites')
    .values({ user_id: userId, listing_id: listingId, lowest_price: price, created_at: write.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  write.changed(userId, 'favourite', listingId);
}

export async function removeFavourite(write: Write, userId: string, listingId: string) {
  await write.db
    .deleteFrom('favourites')
    .where('user_id', '=', userId)
    .where('listing_id', '=', listingId)
    .execute();
  write.changed(userId, 'favourite', listingId);
}
