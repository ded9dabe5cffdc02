import { formatPhone } from '#domain/phones/parse-phone.ts';
import { getUser } from '#server/modules/identity/users/user-rows.ts';
import { isSearchable, visibleListing } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { checkRecipient } from '../messages/check-recipient.ts';

/** Only while the ad is for sale, and never to someone who may not write to the seller. */
export async function revealPhone(context: Context, caller: Caller, listingId: string) {
  const { db } = context;
  const listing = await visibleListing(db, listingId, caller);
  const seller = await getUser(db, listing.owner_id);
  if (!isSearchable(listing) || !seller.show_phone || seller.phone === null) {
    throw new Refusal(404, 'phone_not_shown');
  }
  await checkRecipient(db, caller.id, seller.id);
  const { country } = await currentMarket(db);
  return { phone: seller.phone, formatted: formatPhone(seller.phone, country.code) };
}
