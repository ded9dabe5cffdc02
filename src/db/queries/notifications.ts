import type { Notification } from '#domain/notifications/notification.ts';
import { type Replica, readAs } from '../transactions.ts';
import { newestFirst, pending } from './pending.ts';

/** Newest first. The server keeps a few hundred at most. */
export function notifications(replica: Replica, limit?: number) {
  return readAs(replica, async () =>
    newestFirst(await currentNotifications(replica)).slice(0, limit),
  );
}

/** Inside a transaction. */
export async function currentNotifications(replica: Replica): Promise<Notification[]> {
  const idsOf = (entries: { payload: { id: string } | { ids: string[] } }[]) =>
    new Set(entries.flatMap(({ payload }) => ('ids' in payload ? payload.ids : payload.id)));
  const read = idsOf(await pending(replica, 'readNotification', 'readAllNotifications'));
  const removed = idsOf(await pending(replica, 'deleteNotification', 'clearNotifications'));
  // The server reads a conversation's notifications along with its last message.
  const readThreads = new Set<string | null>();
  for (const { payload } of await pending(replica, 'markRead')) {
    const held = await replica.db.conversation.get(payload.conversationId);
    if (held && payload.upTo >= held.lastSeq) readThreads.add(held.id);
  }
  const isRead = (item: Notification) => read.has(item.id) || readThreads.has(item.conversationId);
  return (await replica.db.notification.toArray())
    .filter(({ id }) => !removed.has(id))
    .map((item) => (isRead(item) ? { ...item, read: true } : item));
}
