import type { Caller } from '../auth/caller.ts';
import type { Context } from '../context.ts';
import { isSearchable, visibleListing } from '../listings/listing-rows.ts';
import { Refusal } from '../refusal.ts';
import { usersById } from '../users/user-rows.ts';

/** Only while the ad is for sale, and never to someone who may not write to the seller. */
export async function revealPhone({ db, features }: Context, caller: Caller, listingId: string) {
  const listing = await visibleListing(db, listingId, caller);
  const seller = (await usersById(db, [listing.owner_id]))(listing.owner_id);
  if (!isSearchable(listing) || !seller.show_phone || seller.phone === null) {
    throw new Refusal(404, 'phone_not_shown');
  }
  for (const feature of features) await feature.checkContact?.(db, caller.id, seller.id);
  return seller.phone;
}
