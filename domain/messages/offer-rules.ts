import type { Conversation, Offer } from './conversation.ts';
import type { MessageDetail } from './message.ts';

export type OfferAnswer = Extract<MessageDetail, { kind: 'offer_answer' }>['answer'];

/** What the rules need to know of a conversation. */
export interface Deal {
  offer: Offer | null;
  listing: Pick<Conversation['listing'], 'status' | 'reserved'>;
}

function whyNotOnSale({ status }: Deal['listing']) {
  if (status === 'approved') return undefined;
  return status === 'sold' ? 'listing_sold' : 'listing_not_found';
}

/** Why no offer can be made, as an error code. A reserved ad still takes offers from others. */
export function whyNoOffer({ offer, listing }: Deal) {
  return whyNotOnSale(listing) ?? (offer?.status === 'accepted' ? 'offer_agreed' : undefined);
}

/** Why this user cannot give that answer to the latest offer, as an error code. */
export function whyNoAnswer({ offer, listing }: Deal, userId: string, answer: OfferAnswer) {
  if (listing.status === 'sold') return 'listing_sold';
  if (offer?.status === 'accepted') return answer === 'withdrawn' ? undefined : 'offer_agreed';
  if (offer?.status !== 'open') return 'offer_closed';
  const isOwn = offer.senderId === userId;
  if (answer === 'withdrawn') return isOwn ? undefined : 'offer_not_yours';
  if (isOwn) return 'offer_own';
  if (answer === 'declined') return undefined;
  return whyNotOnSale(listing) ?? (listing.reserved ? 'listing_reserved' : undefined);
}
