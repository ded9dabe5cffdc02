import { conversationIdOf, newId } from '#domain/ids.ts';
import type { MessageDetail } from '#domain/messages/message.ts';
import { isNotice, type Notice } from '#domain/messages/notices.ts';
import { wordDetail, wordNotice } from '#domain/messages/word-detail.ts';
import { findUser, getUser } from '#server/modules/identity/users/user-rows.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { applyEvent } from '#server/modules/listings/life/apply-event.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { invalidInput, unlessRefused } from '#server/platform/refusal.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { appendMessage } from '../messages/append-message.ts';
import { checkRecipient } from '../messages/check-recipient.ts';
import { findThread, peerOf, type ThreadRow, threadsOfListing } from '../messages/threads.ts';
import { publishWithheld } from '../reviews/reviews.ts';
import { offerOf, saveOffer } from './offer-steps.ts';

/** Keeps an ad's offers in step with it, and says in its threads what became of them. */
export async function followAd(write: Write, { before, after, reservationEnd }: ListingChange) {
  if (!before || (before.status === after.status && !reservationEnd)) return;
  const isSale = after.status === 'sold';
  const buyersThread = isSale && after.sold_to && conversationIdOf(after.id, after.sold_to);
  if (buyersThread && !(await findThread(write.db, buyersThread))) {
    throw invalidInput({ buyerId: { code: 'not_a_buyer' } });
  }

  for (const thread of await threadsOfListing(write.db, after.id).execute()) {
    if (hasLapsedOffer(thread, after)) await saveOffer(write, thread, null);
    const end = thread.buyer_id === before.reserved_for ? reservationEnd : undefined;
    // An agreed sale also vouches for a review that an earlier, unconfirmed one left waiting.
    if (end === 'sold') await publishWithheld(write, thread);
    if (isNotice(end)) {
      const senderId = end === 'buyer_left' ? thread.buyer_id : thread.seller_id;
      await tell(write, after, thread, senderId, { notice: end });
    } else if (isSale) {
      // The end of a reservation passes a block. Other news of the sale does not.
      const isTold =
        end || (await unlessRefused(checkRecipient(write.db, thread.seller_id, thread.buyer_id)));
      const detail = { kind: 'sold', toThisBuyer: thread.buyer_id === after.sold_to } as const;
      if (isTold) await tell(write, after, thread, after.owner_id, { detail });
    }
  }
}

/** An open offer ends with the ad, and an accepted one when the ad is no longer its buyer's. */
function hasLapsedOffer(thread: ThreadRow, ad: ListingRow): boolean {
  const status = offerOf(thread)?.status;
  if (status === 'open') return ad.status === 'sold' || ad.status === 'deleted';
  return status === 'accepted' && ![ad.reserved_for, ad.sold_to].includes(thread.buyer_id);
}

type News = { notice: Notice } | { detail: MessageDetail };

async function tell(write: Write, ad: ListingRow, thread: ThreadRow, senderId: string, news: News) {
  const sender = await getUser(write.db, senderId);
  const recipient = await findUser(write.db, peerOf(thread, senderId));
  const word = wordsIn((recipient ?? sender).locale);
  const content = 'notice' in news ? wordNotice(news.notice, word) : wordDetail(news.detail, word);
  const draft = { id: newId(), sender, recipient, content, detail: null, ...news };
  await appendMessage(write, ad, thread, draft);
}

const RESERVATIONS_PER_BATCH = 10;

export async function endSomeReservationsOf(write: Write, buyerId: string) {
  const reserved = await write.db
    .selectFrom('listings')
    .select('id')
    .where('reserved_for', '=', buyerId)
    .limit(RESERVATIONS_PER_BATCH)
    .execute();
  for (const { id } of reserved) {
    await lockListing(write, id);
    const ad = await findListing(write.db, id);
    if (ad?.reserved_for === buyerId) await applyEvent(write, ad, { type: 'buyer_left' });
  }
  return reserved.length === RESERVATIONS_PER_BATCH ? 'more' : undefined;
}
