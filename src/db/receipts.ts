import type { Conversation } from '#domain/messages/conversation.ts';
import { addEntry } from './outbox.ts';
import { messagesOf } from './queries/thread.ts';
import type { Replica } from './transactions.ts';

export function awaitsReceipt({ lastSeq, deliveredSeq, lastMessage, unreadCount }: Conversation) {
  return lastSeq > deliveredSeq && (!lastMessage.isFromMe || unreadCount > 0);
}

/** Inside a transaction: tells the sender that their messages have reached this device. */
export async function reportDelivery(
  replica: Replica,
  { id, lastSeq }: Conversation,
): Promise<void> {
  await addEntry(replica, {
    type: 'markDelivered',
    payload: { conversationId: id, upTo: lastSeq },
  });
}

/**
 * Inside a transaction: marks a thread read as far as this device can show it, so that a message
 * still on the server stays unread. Gives whether there was anything to mark.
 */
export async function markThreadRead(replica: Replica, conversationId: string): Promise<boolean> {
  const conversation = await replica.db.conversation.get(conversationId);
  const newest = await messagesOf(replica, conversationId).last();
  if (!conversation || !newest || newest.seq <= conversation.readSeq) return false;
  if (newest.senderId === replica.userId && conversation.unreadCount === 0) return false;
  await addEntry(replica, { type: 'markRead', payload: { conversationId, upTo: newest.seq } });
  return true;
}
