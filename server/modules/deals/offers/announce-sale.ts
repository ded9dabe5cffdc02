import { newId } from '#domain/ids.ts';
import { wordDetail } from '#domain/messages/word-detail.ts';
import { getUser } from '#server/modules/identity/users/user-rows.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { appendMessage } from '../messages/append-message.ts';
import { checkRecipient } from '../messages/check-recipient.ts';
import { threadsOfListing } from '../messages/threads.ts';

/** Tells the buyer, and everyone else who asked and whom the seller can still write to. */
export async function announceSale(write: Write, listing: ListingRow) {
  const sender = await getUser(write.db, listing.owner_id);
  for (const thread of await threadsOfListing(write.db, listing.id).execute()) {
    const recipient = await checkRecipient(write.db, sender.id, thread.buyer_id).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (!recipient) continue;
    const detail = { kind: 'sold', toThisBuyer: listing.sold_to === recipient.id } as const;
    const content = wordDetail(detail, wordsIn(recipient.locale));
    await appendMessage(write, listing, thread, {
      id: newId(),
      sender,
      recipient,
      content,
      detail,
    });
  }
}
