import type { Offer } from '#domain/messages/conversation.ts';
import type { MessageDetail } from '#domain/messages/message.ts';
import { whyNoAnswer, whyNoOffer } from '#domain/messages/offer-rules.ts';
import { applyEvent } from '#server/modules/listings/life/apply-event.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { changedForBoth, type ThreadRow } from '../messages/threads.ts';

type OfferStep = Extract<MessageDetail, { kind: 'offer' | 'offer_answer' }>;

export function offerOf(thread: ThreadRow): Offer | null {
  return JSON.parse(thread.offer ?? 'null');
}

export async function saveOffer(write: Write, thread: ThreadRow, offer: Offer | null) {
  await write.db
    .updateTable('conversations')
    .set({ offer: offer && JSON.stringify(offer) })
    .where('id', '=', thread.id)
    .execute();
  changedForBoth(write, thread);
}

/**
 * Applies the offer or the answer that a message carries. The caller holds the listing's lock,
 * which is why two acceptances cannot both find the ad free.
 */
export async function takeOfferStep(
  write: Write,
  listing: ListingRow,
  thread: ThreadRow,
  { id, senderId, step }: { id: string; senderId: string; step: OfferStep },
): Promise<void> {
  const offer = offerOf(thread);
  const status = listing.hidden ? 'deactivated' : listing.status;
  const deal = { offer, listing: { status, reserved: listing.reserved_for !== null } };

  if (step.kind === 'offer') {
    if (step.amount === 0) throw invalidInput({ 'detail.amount': { code: 'not_positive' } });
    refuseIf(whyNoOffer(deal));
    return saveOffer(write, thread, { id, senderId, amount: step.amount, status: 'open' });
  }

  if (offer?.id !== step.offerId) throw new Refusal(409, 'offer_closed');
  refuseIf(whyNoAnswer(deal, senderId, step.answer));
  await saveOffer(write, thread, { ...offer, status: step.answer });
  if (step.answer === 'accepted') {
    await applyEvent(write, listing, {
      type: 'reserve',
      buyerId: thread.buyer_id,
      price: offer.amount,
    });
  } else if (listing.reserved_for === thread.buyer_id) {
    await applyEvent(write, listing, { type: 'withdraw' });
  }
}

function refuseIf(code: string | undefined) {
  if (code) throw new Refusal(409, code);
}
