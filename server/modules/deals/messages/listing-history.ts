import type { Message } from '#domain/messages/message.ts';
import type { ThreadRef } from '#domain/sync/socket-events.ts';
import type { Page } from '#domain/validation/fields.ts';
import { newestFirst, type PageRequest } from '#server/platform/database/paging.ts';
import type { Db } from '#server/platform/database/store.ts';
import { messageOf, pageOfThread } from './message-rows.ts';
import { threadsMeant } from './threads.ts';

/** A user's own messages on a listing. A seller who names no conversation gets them all. */
export async function listingHistory(
  db: Db,
  userId: string,
  ref: ThreadRef,
  page: PageRequest,
): Promise<Page<Message>> {
  const [thread, another] = (await threadsMeant(db, userId, ref)).threads;
  if (!thread) return { data: [], nextCursor: null };
  if (!another) return pageOfThread(db, thread.id, page);

  const all = db
    .selectFrom('conversations')
    .innerJoin('messages', 'messages.conversation_id', 'conversations.id')
    .selectAll('messages')
    .where('conversations.listing_id', '=', ref.listingId);
  const order = { time: 'messages.created_at', id: 'messages.id' };
  const { data, nextCursor } = await newestFirst(all, order, page);
  return { data: data.reverse().map(messageOf), nextCursor };
}
