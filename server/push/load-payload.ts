import { sql } from 'kysely';
import type { Locale } from '#domain/locales.ts';
import type { PushPayload } from '#domain/push/push-payload.ts';
import type { Context } from '../context.ts';
import type { Db } from '../database/store.ts';
import { ownMessages } from '../messages/message-rows.ts';
import type { NotificationRow } from '../notifications/notification-rows.ts';
import { loadChanges } from '../sync/read-feed.ts';

/** A burst of messages has one notification, so its push carries the last few. */
const MESSAGES_CARRIED = 3;

/** The changes come most important first. */
export async function loadPayload(
  context: Context,
  notification: NotificationRow,
  locale: Locale,
): Promise<PushPayload> {
  const { db, feedEpoch } = context;
  const userId = notification.user_id;
  const ids = [notification.id, ...(await threadIds(db, notification))];
  const rows = await db
    .selectFrom('changes')
    .selectAll()
    .where('user_id', '=', userId)
    .where('entity_id', 'in', ids)
    .orderBy('position')
    .execute();
  const latest = ids.flatMap((id) => rows.findLast((row) => row.entity_id === id) ?? []);
  const changes = await loadChanges(context, userId, latest);
  return { userId, epoch: feedEpoch, locale, badge: await badgeOf(db, userId), changes };
}

async function threadIds(db: Db, { type, user_id, conversation_id }: NotificationRow) {
  if (type !== 'new_message' || !conversation_id) return [];
  const unread = await ownMessages(db, user_id)
    .where('messages.conversation_id', '=', conversation_id)
    .whereRef('seq', '>', 'members.read_seq')
    .orderBy('seq', 'desc')
    .limit(MESSAGES_CARRIED)
    .execute();
  return [conversation_id, ...unread.map(({ id }) => id)];
}

async function badgeOf(db: Db, userId: string): Promise<number> {
  const messages = await db
    .selectFrom('members')
    .select(sql<number>`coalesce(sum(unread_count), 0)`.as('count'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  const others = await db
    .selectFrom('notifications')
    .select(sql<number>`count(*)`.as('count'))
    .where('user_id', '=', userId)
    .where('read', '=', 0)
    .where('type', '!=', 'new_message')
    .executeTakeFirstOrThrow();
  return messages.count + others.count;
}
