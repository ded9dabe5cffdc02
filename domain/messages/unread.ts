import type { ListingStatus } from '../listings/listing-status.ts';
import type { Conversation } from './conversation.ts';
import type { Message } from './message.ts';

export function listingRaisesUnread(status: ListingStatus): boolean {
  return status !== 'sold' && status !== 'deleted';
}

/** The open conversation needs no rule of its own: its reader's mark follows each message. */
export function countsAsUnread(
  message: Pick<Message, 'senderId' | 'seq' | 'raisesUnread'>,
  viewer: { id: string; readSeq: number },
): boolean {
  return message.senderId !== viewer.id && message.raisesUnread && message.seq > viewer.readSeq;
}

/** True after a sale too, when a message raises no count but may be arranging the handover. */
export function hasUnread({ unreadCount, lastMessage, lastSeq, readSeq }: Conversation): boolean {
  return unreadCount > 0 || (!lastMessage.isFromMe && lastSeq > readSeq);
}

/** A new message is counted in its conversation, so its notification is not counted again. */
export function countsInBadge(notification: { type: string; read: boolean }): boolean {
  return !notification.read && notification.type !== 'new_message';
}
