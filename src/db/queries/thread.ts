import type { Message } from '#domain/messages/message.ts';
import type { Failure } from '#domain/sync/sync-error.ts';
import type { OutboxEntry } from '../rows.ts';
import { type Replica, readAs } from '../transactions.ts';
import { conversationWith, type InboxItem, pendingDetail, threadEntries } from './inbox.ts';

export type MessageDelivery =
  | { state: 'waiting' | 'sending' | 'sent' | 'delivered' | 'read' }
  | { state: 'failed'; reason: Failure };

export interface ThreadMessage extends Omit<Message, 'seq' | 'raisesUnread'> {
  /** The same before and after it is sent: a React key. */
  key: string;
  /** Null while it is in the outbox. Its `id` is then the outbox entry's. */
  seq: number | null;
  /** Null for the other person's messages. */
  delivery: MessageDelivery | null;
}

export interface Thread {
  /** Null until a first message is written. */
  conversation: InboxItem | null;
  /** The newest `limit` in the server's order, then those in the outbox. */
  messages: ThreadMessage[];
  /** There are earlier ones, on the device or on the server. */
  hasOlder: boolean;
}

export function messagesOf({ db }: Replica, conversationId: string) {
  return db.message
    .where('[conversationId+seq]')
    .between([conversationId, 0], [conversationId, Number.POSITIVE_INFINITY]);
}

export function thread(replica: Replica, conversationId: string, limit: number) {
  return readAs(replica, async (): Promise<Thread> => {
    const entries = await threadEntries(replica);
    const conversation = (await conversationWith(replica, conversationId, entries)) ?? null;
    const newest = await messagesOf(replica, conversationId).reverse().limit(limit).toArray();
    const newestSeq = newest[0]?.seq ?? 0;
    const stored = newest.reverse();
    const messages = stored.map((message) => shown(message, replica.userId, conversation));
    for (const entry of entries) {
      if (entry.type !== 'sendMessage' || entry.payload.conversationId !== conversationId) continue;
      const { delivery } = entry;
      const isStored = delivery.state === 'acknowledged' && (delivery.seq ?? 0) <= newestSeq;
      if (!isStored) messages.push(await unsent(replica, entry));
    }
    const oldest = stored[0]?.seq ?? (conversation?.lastSeq ?? 0) + 1;
    return { conversation, messages, hasOlder: oldest > 1 };
  });
}

function shown(message: Message, userId: string, conversation: InboxItem | null): ThreadMessage {
  if (message.senderId !== userId) return { ...message, key: message.id, delivery: null };
  const read = message.seq <= (conversation?.peerReadSeq ?? 0);
  const delivered = message.seq <= (conversation?.peerDeliveredSeq ?? 0);
  const state = read ? 'read' : delivered ? 'delivered' : 'sent';
  return { ...message, key: message.clientId ?? message.id, delivery: { state } };
}

async function unsent(replica: Replica, entry: OutboxEntry<'sendMessage'>): Promise<ThreadMessage> {
  const { id, createdAt, payload, userId } = entry;
  const delivery: MessageDelivery =
    entry.delivery.state === 'acknowledged' ? { state: 'sent' } : entry.delivery;
  const detail = await pendingDetail(replica, entry);
  const names = { id, key: id, clientId: id, senderId: userId };
  return { ...payload, ...names, seq: null, detail, createdAt, delivery };
}
