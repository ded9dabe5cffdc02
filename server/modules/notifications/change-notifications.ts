import type { ExpressionBuilder } from 'kysely';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { ROWS_PER_BATCH } from '#server/platform/jobs/batched-job.ts';

/** All of a user's notifications, or those with these ids, or those of one conversation. */
interface Which {
  ids?: string[];
  conversationId?: string;
}

function matching(userId: string, { ids, conversationId }: Which) {
  return (eb: ExpressionBuilder<Tables, 'notifications'>) =>
    eb.and([
      eb('user_id', '=', userId),
      // PostgreSQL refuses an empty list.
      ...(ids ? [eb('id', 'in', ['', ...ids])] : []),
      ...(conversationId
        ? [eb('conversation_id', '=', conversationId), eb('type', '=', 'new_message')]
        : []),
    ]);
}

export async function readNotifications(write: Write, userId: string, which: Which) {
  const rows = await write.db
    .updateTable('notifications')
    .set({ read: 1 })
    .where(matching(userId, which))
    .where('read', '=', 0)
    .returning('id')
    .execute();
  for (const { id } of rows) write.changed(userId, 'notification', id);
}

export async function deleteNotifications(write: Write, userId: string, which: Which) {
  const chosen = write.db.deleteFrom('notifications').where(matching(userId, which));
  for (const { id } of await chosen.returning('id').execute()) {
    write.removed(userId, 'notification', id);
  }
}

/** Erases a batch of a deleted user's notifications, and of other people's that name them. */
export async function eraseSomeNotifications(write: Write, userId: string) {
  const some = write.db
    .selectFrom('notifications')
    .select('id')
    .where((eb) => eb('user_id', '=', userId).or('sender_id', '=', userId))
    .limit(ROWS_PER_BATCH);
  const erased = await write.db
    .deleteFrom('notifications')
    .where('id', 'in', some)
    .returning(['id', 'user_id'])
    .execute();
  for (const { id, user_id } of erased) {
    if (user_id !== userId) write.removed(user_id, 'notification', id);
  }
  return erased.length === ROWS_PER_BATCH ? 'more' : undefined;
}
