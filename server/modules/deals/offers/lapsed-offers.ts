import { conversationIdOf } from '#domain/ids.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { lockListing, updateListing } from '#server/modules/listings/save-listing.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { invalidInput } from '#server/platform/refusal.ts';
import { findThread, threadsOfListing } from '../messages/threads.ts';
import { announceSale } from './announce-sale.ts';
import { offerOf, saveOffer } from './offer-steps.ts';

/** An open offer ends with the ad, and an accepted one when the ad is no longer its buyer's. */
async function endLapsedOffers(write: Write, listing: ListingRow) {
  const isGone = listing.status === 'sold' || listing.status === 'deleted';
  for (const thread of await threadsOfListing(write.db, listing.id).execute()) {
    const offer = offerOf(thread);
    const isTheirs = [listing.reserved_for, listing.sold_to].includes(thread.buyer_id);
    if ((offer?.status === 'open' && isGone) || (offer?.status === 'accepted' && !isTheirs)) {
      await saveOffer(write, thread, { ...offer, status: 'withdrawn' });
    }
  }
}

export async function followOffers(write: Write, { before, after }: ListingChange) {
  if (!before) return;
  const newBuyer = after.sold_to !== before.sold_to && after.sold_to;
  if (newBuyer && !(await findThread(write.db, conversationIdOf(after.id, newBuyer)))) {
    throw invalidInput({ buyerId: { code: 'not_a_buyer' } });
  }
  const statusChanged = before.status !== after.status;
  if (statusChanged || before.reserved_for !== after.reserved_for) {
    await endLapsedOffers(write, after);
  }
  if (statusChanged && after.status === 'sold') await announceSale(write, after);
}

export async function endReservationsOf(write: Write, userId: string) {
  const asked = await write.db
    .selectFrom('members')
    .innerJoin('conversations', 'conversations.id', 'members.conversation_id')
    .select('listing_id')
    .where('user_id', '=', userId)
    .where('buyer_id', '=', userId)
    .where('offer', 'is not', null)
    .orderBy('listing_id')
    .execute();
  for (const { listing_id } of asked) {
    await lockListing(write, listing_id);
    const listing = await findListing(write.db, listing_id);
    if (listing?.reserved_for === userId) {
      await updateListing(write, listing, { reserved_for: null });
    }
  }
}
