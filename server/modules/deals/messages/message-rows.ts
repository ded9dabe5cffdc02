import type { ExpressionBuilder } from 'kysely';
import { detailFields } from '#domain/messages/attachment-in-detail.ts';
import type { Message } from '#domain/messages/message.ts';
import type { Notice } from '#domain/messages/notices.ts';
import type { Page } from '#domain/validation/fields.ts';
import type { PageRequest } from '#server/platform/database/paging.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag, Tables } from '#server/platform/database/tables.ts';
import { Refusal } from '#server/platform/refusal.ts';

export interface MessageRow {
  id: string;
  conversation_id: string;
  listing_id: string;
  seq: number;
  sender_id: string;
  client_id: string | null;
  content: string;
  detail: string | null;
  notice: Notice | null;
  automatic: Flag;
  raises_unread: Flag;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    messages: MessageRow;
  }
}

export function messageOf(row: MessageRow): Message {
  return {
    id: row.id,
    conversationId: row.conversation_id,
    listingId: row.listing_id,
    senderId: row.sender_id,
    seq: row.seq,
    content: row.content,
    ...detailFields(JSON.parse(row.detail ?? 'null')),
    ...(row.notice && { notice: row.notice }),
    ...(row.automatic === 1 && { automatic: true }),
    raisesUnread: row.raises_unread === 1,
    createdAt: row.created_at,
    clientId: row.client_id,
  };
}

/** The messages of the conversations that this user is in. */
export function ownMessages(db: Db, userId: string) {
  return db
    .selectFrom('messages')
    .innerJoin('members', 'members.conversation_id', 'messages.conversation_id')
    .selectAll('messages')
    .where('members.user_id', '=', userId);
}

/** The newest page, oldest first. A cursor is the `seq` below which the next page lies. */
export async function pageOfThread(
  db: Db,
  conversationId: string,
  { limit, cursor }: PageRequest,
): Promise<Page<Message>> {
  if (cursor && !/^\d{1,9}$/.test(cursor)) throw new Refusal(400, 'bad_cursor');
  const rows = await db
    .selectFrom('messages')
    .selectAll()
    .where('conversation_id', '=', conversationId)
    .$if(Boolean(cursor), (query) => query.where('seq', '<', Number(cursor)))
    .orderBy('seq', 'desc')
    .limit(limit)
    .execute();
  const oldest = rows.at(-1)?.seq ?? 1;
  return { data: rows.reverse().map(messageOf), nextCursor: oldest > 1 ? String(oldest) : null };
}

/** When the seller of the outer query's conversation first answered. What the server wrote for them is no answer. */
export function firstAnswerTime(eb: ExpressionBuilder<Tables, 'conversations'>) {
  return eb
    .selectFrom('messages')
    .select('messages.created_at')
    .whereRef('conversation_id', '=', 'conversations.id')
    .whereRef('sender_id', '=', 'conversations.seller_id')
    .where('automatic', '=', 0)
    .where('notice', 'is', null)
    .where((message) => message('detail', 'is', null).or('detail', 'not like', '%"sold"%'))
    .orderBy('seq')
    .limit(1);
}
