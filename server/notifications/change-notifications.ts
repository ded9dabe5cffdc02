import type { ExpressionBuilder } from 'kysely';
import { gatheredRows } from '../database/gathered.ts';
import { preparedRows } from '../database/prepared.ts';
import type { Tables } from '../database/tables.ts';
import type { Write } from '../sync/write.ts';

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

const markRowsRead = preparedRows((db, userId: string, which: Which) =>
  db
    .updateTable('notifications')
    .set({ read: 1 })
    .where(matching(userId, which))
    .where('read', '=', 0)
    .returning('id'),
);

const deleteRows = preparedRows((db, userId: string, which: Which) =>
  db.deleteFrom('notifications').where(matching(userId, which)).returning('id'),
);

export async function readNotifications(write: Write, userId: string, which: Which) {
  const rows = await markRowsRead(write.db, userId, which);
  for (const { id } of rows) write.changed(userId, 'notification', id);
}

export async function deleteNotifications(write: Write, userId: string, which: Which) {
  const rows = await deleteRows(write.db, userId, which);
  for (const { id } of rows) write.removed(userId, 'notification', id);
}

const deleteOfThreads = gatheredRows(
  (db, threads: { user_id: string; conversation_id: string }[]) =>
    db
      .deleteFrom('notifications')
      .where((eb) => eb.or(threads.map((thread) => eb.and(thread))))
      .where('type', '=', 'new_message')
      .returning(['id', 'user_id', 'conversation_id']),
  (row, thread) => row.user_id === thread.user_id && row.conversation_id === thread.conversation_id,
);

export async function deleteMessageNotification(write: Write, userId: string, threadId: string) {
  const rows = await deleteOfThreads(write.db, { user_id: userId, conversation_id: threadId });
  for (const { id } of rows) write.removed(userId, 'notification', id);
}
