import { newId } from '#domain/ids.ts';
import type { Attachment } from '#domain/messages/attachment.ts';
import type { Message, MessageDetail, NewMessage } from '#domain/messages/message.ts';
import { callerOfSession } from '#server/modules/identity/sessions/sessions.ts';
import { findUser, getUser } from '#server/modules/identity/users/user-rows.ts';
import { isHidden, isSearchable, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { attachPhotos } from '#server/modules/media/photos/photo-rows.ts';
import { attachVoice } from '#server/modules/media/voice/voice-rows.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { attemptOnce } from '#server/platform/feed/write-once.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { MessagesSocket } from '#server/platform/sockets/channels.ts';
import { takeMeetingStep } from '../meetings/meeting-steps.ts';
import { takeOfferStep } from '../offers/offer-steps.ts';
import { appendMessage } from './append-message.ts';
import { checkRecipient } from './check-recipient.ts';
import { messageOf } from './message-rows.ts';
import { peerOf, startThread, threadMeant } from './threads.ts';

/** Room for a whole outbox that drains at once. */
export const SENDING: RateLimit = { name: 'messages', calls: 400, seconds: 60, sharedEvery: 10 };

/** A socket outlives its check, and word of a logout on another node can be lost. */
async function checkSocket({ context, db }: Write, origin: MessagesSocket | undefined) {
  const caller = origin?.data.caller;
  if (caller) await callerOfSession(context, caller.id, caller.sessionId, db);
}

/** A repeat of a client id gets the first message, whichever way either of them came. */
export async function sendMessage(
  context: Context,
  senderId: string,
  input: NewMessage,
  origin?: MessagesSocket,
): Promise<{ message: Message; repeated: boolean }> {
  await context.limiter.take(SENDING, senderId);
  return attemptOnce<{ message: Message; repeated: boolean }>(context, {
    userId: senderId,
    clientId: input.clientId,
    retry: input.retry,
    async earlier(write, clientId) {
      await checkSocket(write, origin);
      const row = await write.db
        .selectFrom('messages')
        .selectAll()
        .where('sender_id', '=', senderId)
        .where('client_id', '=', clientId)
        .executeTakeFirst();
      if (row && row.listing_id !== input.listingId) throw new Refusal(409, 'client_id_reused');
      return row && { result: { message: messageOf(row), repeated: true } };
    },
    async work(write) {
      if (!input.clientId) await checkSocket(write, origin);
      return { message: await addMessage(write, senderId, input, origin), repeated: false };
    },
  });
}

async function addMessage(
  write: Write,
  senderId: string,
  input: NewMessage,
  origin: MessagesSocket | undefined,
): Promise<Message> {
  await lockListing(write, input.listingId);
  const { listing, thread: existing } = await threadMeant(write.db, senderId, input);
  if (listing.status === 'deleted') throw new Refusal(409, 'listing_deleted');
  if (!existing) await checkMayStart(write, listing, senderId);
  const thread = existing ?? (await startThread(write, listing, senderId));

  // A block must not leave an ad reserved for ever, so an offer can always be withdrawn.
  const withdraws = input.detail?.kind === 'offer_answer' && input.detail.answer === 'withdrawn';
  const recipientId = peerOf(thread, senderId);
  const sender = await getUser(write.db, senderId);
  const recipient = withdraws
    ? await findUser(write.db, recipientId)
    : await checkRecipient(write.db, senderId, recipientId);

  const { content, clientId } = input;
  const id = newId();
  const detail = await detailOf(write, { id, senderId, conversationId: thread.id }, input.detail);
  if (detail?.kind === 'offer' || detail?.kind === 'offer_answer') {
    await takeOfferStep(write, listing, thread, { id, senderId, step: detail });
  }
  if (detail?.kind === 'meeting' || detail?.kind === 'meeting_answer') {
    await takeMeetingStep(write, thread, { id, senderId, step: detail });
  }
  const message = await appendMessage(write, listing, thread, {
    id,
    sender,
    recipient,
    content,
    clientId,
    detail,
    origin,
  });
  if (recipient?.id === thread.seller_id) {
    const now = { ...thread, last_seq: message.seq };
    const sent = { listing, thread: now, buyer: sender, seller: recipient };
    for (const module of write.context.modules) await module.onBuyerMessage?.(write, sent);
  }
  return message;
}

async function checkMayStart({ db }: Write, listing: ListingRow, senderId: string) {
  if (listing.owner_id === senderId) throw new Refusal(400, 'own_listing');
  if (listing.status === 'sold') throw new Refusal(409, 'listing_sold');
  if (!isSearchable(listing) || (await isHidden(db, listing)))
    throw new Refusal(404, 'listing_not_found');
}

async function detailOf(
  write: Write,
  { id, senderId, conversationId }: Pick<Message, 'id' | 'senderId' | 'conversationId'>,
  detail: NewMessage['detail'],
): Promise<MessageDetail | Attachment | null> {
  if (detail?.kind === 'voice') {
    const { url, seconds } = await attachVoice(write, senderId, conversationId, detail.voiceId);
    return { ...detail, url, seconds };
  }
  if (detail?.kind !== 'photo') return detail ?? null;
  const [photo] = await attachPhotos(write, senderId, `message:${id}`, [detail.photoId]);
  return photo ? { kind: 'photo', photo } : null;
}
