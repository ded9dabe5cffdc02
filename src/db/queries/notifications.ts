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
  return (await replica.db.notification.toArray())
    .filter(({ id }) => !removed.has(id))
    .map((item) => (read.has(item.id) ? { ...item, read: true } : item));
}
