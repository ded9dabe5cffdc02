import type { Conversation } from '#domain/messages/conversation.ts';
import type { NewMessage } from '#domain/messages/message.ts';
import { wordDetail } from '#domain/messages/word-detail.ts';
import type { Word } from '#domain/notifications/word-notification.ts';
import type { Action } from '#domain/sync/actions.ts';
import type { Thread } from '#src/db/queries/thread.ts';

/** What the parts of an open thread share: a conversation, or the one that a first message will start. */
export interface Chat extends Omit<Conversation, 'lastMessage'> {
  userId: string;
  /** This user has blocked the other. */
  blocked: boolean;
  offerPending: Thread['offerPending'];
}

export function messageAction(
  { id, listingId }: Chat,
  content: string,
  detail?: NewMessage['detail'],
): Action<'sendMessage'> {
  return { type: 'sendMessage', payload: { conversationId: id, listingId, content, detail } };
}

export function detailAction(chat: Chat, detail: NonNullable<NewMessage['detail']>, t: Word) {
  return messageAction(chat, wordDetail(detail, t), detail);
}

/** Why nothing can be written here, if that is so. */
export function whyClosed({ peer, peerSuspended, listing, blocked, lastSeq }: Chat) {
  if (peer.deleted) return 'peer_deleted';
  if (peerSuspended) return 'peer_suspended';
  if (listing.status === 'deleted') return 'listing_deleted';
  if (blocked) return 'blocked';
  return lastSeq === 0 && listing.status === 'sold' ? 'listing_sold' : undefined;
}
