import type { ListingChange } from '../feature.ts';
import { isSearchable } from '../listings/listing-rows.ts';
import { notify } from '../notifications/notify.ts';
import type { Write } from '../sync/write.ts';

/**
 * Keeps the favourites of a changed ad in step, and tells of a drop in its price. The price is
 * compared with the lowest that each user knows, so a drop that waited for a moderator is told on
 * approval, and raising a price in order to lower it again alerts nobody.
 */
export async function followListing(write: Write, { before, after }: ListingChange) {
  if (!before) return;
  const { id, title, price } = after;
  const favourites = await write.db
    .selectFrom('favourites')
    .select(['user_id', 'lowest_price'])
    .where('listing_id', '=', id)
    .execute();
  for (const { user_id } of favourites) write.changed(user_id, 'favourite', id);
  if (favourites.length === 0 || price === null || !isSearchable(after)) return;

  for (const { user_id, lowest_price } of favourites) {
    if (lowest_price === null || lowest_price <= price || user_id === after.owner_id) continue;
    await notify(write, user_id, { type: 'price_drop', values: { title, price }, listingId: id });
  }
  await write.db
    .updateTable('favourites')
    .set({ lowest_price: price })
    .where('listing_id', '=', id)
    .where((eb) => eb('lowest_price', 'is', null).or('lowest_price', '>', price))
    .execute();
}
