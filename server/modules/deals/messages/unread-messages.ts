import { sql } from 'kysely';
import type { NotificationRow } from '#server/modules/notifications/notification-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import { ownMessages } from './message-rows.ts';

/** A burst of messages has one notification, so its push carries the last few. */
const MESSAGES_CARRIED = 3;

export async function unreadOfThread(db: Db, { type, user_id, conversation_id }: NotificationRow) {
  if (type !== 'new_message' || !conversation_id) return [];
  const unread = await ownMessages(db, user_id)
    .where('messages.conversation_id', '=', conversation_id)
    .whereRef('seq', '>', 'members.read_seq')
    .orderBy('seq', 'desc')
    .limit(MESSAGES_CARRIED)
    .execute();
  return [conversation_id, ...unread.map(({ id }) => id)];
}

export async function countUnread(db: Db, userId: string): Promise<number> {
  const { count } = await db
    .selectFrom('members')
    .select(sql<number>`coalesce(sum(unread_count), 0)`.as('count'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  return count;
}
