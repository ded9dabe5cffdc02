import type { DetailFields } from '#domain/messages/attachment-in-detail.ts';
import type { Message } from '#domain/messages/message.ts';
import type { Failure } from '#domain/sync/sync-error.ts';
import { ofType } from '../outbox.ts';
import type { OutboxEntry } from '../rows.ts';
import { type Replica, readAs } from '../transactions.ts';
import {
  conversationWith,
  type InboxItem,
  isOvertaken,
  threadEntries,
  unsentDetails,
} from './inbox.ts';
import { unsentAnswers, withAnswers } from './unsent-answers.ts';

/** `storing` never comes from a query: a page shows it until the outbox has the message. */
export type MessageDelivery =
  | { state: 'storing' | 'waiting' | 'sending' | 'sent' | 'delivered' | 'read' }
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
  /** The newest `limit` in the server's order, with failed ones in place and waiting ones last. */
  messages: ThreadMessage[];
  /** There are earlier ones, on the device or on the server. */
  hasOlder: boolean;
  /** The device has the message before these. */
  holdsOlder: boolean;
  /** `upTo` left later ones out, and the outbox with them. */
  hasNewer: boolean;
  /** An offer or an answer is still in the outbox, so the server has yet to confirm `offer`. */
  offerPending: boolean;
}

export function messagesOf(
  { db }: Replica,
  conversationId: string,
  upTo = Number.POSITIVE_INFINITY,
  from = 0,
) {
  return db.message
    .where('[conversationId+seq]')
    .between([conversationId, from], [conversationId, upTo], true, true);
}

/** Oldest first. `seq` has no gaps, so one ranged read usually does, where a cursor takes a step a row. */
async function newestOf(
  replica: Replica,
  id: string,
  { count, end, upTo }: { count: number; end: number; upTo?: number },
) {
  const expected = await messagesOf(replica, id, upTo, end - count + 1).toArray();
  if (expected.length >= Math.min(count, end)) return expected;
  return (await messagesOf(replica, id, upTo).reverse().limit(count).toArray()).reverse();
}

export function thread(replica: Replica, conversationId: string, limit: number, upTo?: number) {
  return readAs(replica, async (): Promise<Thread> => {
    const entries = await threadEntries(replica);
    const held = await replica.db.conversation.get(conversationId);
    const item = await conversationWith(replica, conversationId, entries, held);
    const conversation = item ? withAnswers(item, await unsentAnswers(replica, entries)) : null;
    const end = Math.min(upTo ?? Number.POSITIVE_INFINITY, conversation?.lastSeq ?? 0);
    const newest = await newestOf(replica, conversationId, { count: limit + 1, end, upTo });
    const holdsOlder = newest.length > limit;
    const stored = newest.slice(-limit);
    const newestSeq = stored.at(-1)?.seq ?? 0;
    const messages = stored.map((message) => shown(message, replica.userId, conversation));
    const hasNewer = upTo !== undefined && upTo < (conversation?.lastSeq ?? 0);
    const outgoing = entries
      .filter(ofType('sendMessage'))
      .filter(({ payload }) => payload.conversationId === conversationId);
    const offerPending = outgoing.some(
      ({ payload, delivery }) =>
        payload.detail?.kind.startsWith('offer') && delivery.state !== 'failed',
    );
    const oldest = stored[0]?.seq ?? (conversation?.lastSeq ?? 0) + 1;
    const detailOf = await unsentDetails(replica, outgoing);
    for (const entry of outgoing) {
      const { delivery } = entry;
      if (delivery.state === 'acknowledged' && (delivery.seq ?? 0) <= newestSeq) continue;
      const next = messages.findIndex(
        ({ seq, createdAt }) => seq !== null && isOvertaken(entry, seq, createdAt),
      );
      const isInView = next === -1 ? !hasNewer : next > 0 || oldest === 1;
      if (!isInView) continue;
      messages.splice(next === -1 ? messages.length : next, 0, unsent(entry, detailOf(entry)));
    }
    return { conversation, messages, hasOlder: oldest > 1, holdsOlder, hasNewer, offerPending };
  });
}

/** How far one's own message has come, once the server has it. */
export function deliveryOf(seq: number, { peerReadSeq, peerDeliveredSeq }: InboxItem) {
  if (seq <= peerReadSeq) return 'read';
  return seq <= peerDeliveredSeq ? 'delivered' : 'sent';
}

function shown(message: Message, userId: string, conversation: InboxItem | null): ThreadMessage {
  if (message.senderId !== userId) return { ...message, key: message.id, delivery: null };
  const state = conversation ? deliveryOf(message.seq, conversation) : 'sent';
  return { ...message, key: message.clientId ?? message.id, delivery: { state } };
}

function unsent(entry: OutboxEntry<'sendMessage'>, detail: DetailFields): ThreadMessage {
  const { id, createdAt, payload, userId } = entry;
  const delivery: MessageDelivery =
    entry.delivery.state === 'acknowledged' ? { state: 'sent' } : entry.delivery;
  const names = { id, key: id, clientId: id, senderId: userId };
  return { ...payload, ...names, seq: null, ...detail, createdAt, delivery };
}
