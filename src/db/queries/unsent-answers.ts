import type { Conversation, Offer } from '#domain/messages/conversation.ts';
import { whyNoAnswer } from '#domain/messages/offer-rules.ts';
import type { OutboxEntry } from '../rows.ts';
import type { Replica } from '../transactions.ts';

interface Answered {
  /** By conversation. */
  offers: Map<string, Offer>;
  /** By ad. */
  reserved: Map<string, boolean>;
}

/** Inside a transaction: what the answers in the outbox will make of offers and reservations. */
export async function unsentAnswers({ db, userId }: Replica, entries: OutboxEntry[]) {
  const { offers, reserved }: Answered = { offers: new Map(), reserved: new Map() };
  for (const { type, payload, delivery } of entries) {
    if (type !== 'sendMessage' || delivery.state === 'failed') continue;
    if (payload.detail?.kind !== 'offer_answer') continue;
    const { offerId, answer } = payload.detail;
    const stored = await db.conversation.get(payload.conversationId);
    const deal = stored && withAnswers(stored, { offers, reserved });
    if (deal?.offer?.id !== offerId || whyNoAnswer(deal, userId, answer)) continue;
    offers.set(deal.id, { ...deal.offer, status: answer });
    if (answer === 'accepted') reserved.set(deal.listingId, true);
    else if (deal.offer.status === 'accepted') reserved.set(deal.listingId, false);
  }
  return { offers, reserved };
}

export function withAnswers<T extends Conversation>(item: T, { offers, reserved }: Answered): T {
  const { id, offer, listing } = item;
  return {
    ...item,
    offer: offers.get(id) ?? offer,
    listing: { ...listing, reserved: reserved.get(listing.id) ?? listing.reserved },
  };
}
