import type { Caller } from '../auth/caller.ts';
import type { Context } from '../context.ts';
import { isSearchable, visibleListing } from '../listings/listing-rows.ts';
import { checkRecipient } from '../messages/check-recipient.ts';
import { Refusal } from '../refusal.ts';
import { getUser } from '../users/user-rows.ts';

/** Only while the ad is for sale, and never to someone who may not write to the seller. */
export async function revealPhone(context: Context, caller: Caller, listingId: string) {
  const { db } = context;
  const listing = await visibleListing(db, listingId, caller);
  const seller = await getUser(db, listing.owner_id);
  if (!isSearchable(listing) || !seller.show_phone || seller.phone === null) {
    throw new Refusal(404, 'phone_not_shown');
  }
  await checkRecipient(db, caller.id, seller.id);
  return seller.phone;
}
