import type { Notification } from '#domain/notifications/notification.ts';
import type { Action } from '#domain/sync/actions.ts';
import { failureOf } from '#domain/sync/sync-error.ts';
import { sync } from '#src/features/sync/sync.ts';
import { toast } from '#src/ui/toast.ts';

function perform(action: Action): void {
  sync.perform(action).catch((error) => toast.error(failureOf(error).message));
}

const idsOf = (notifications: Notification[]) => notifications.map(({ id }) => id);

export function markRead({ id, read }: Notification): void {
  if (!read) perform({ type: 'readNotification', payload: { id } });
}

export function markAllRead(notifications: Notification[]): void {
  const ids = idsOf(notifications.filter(({ read }) => !read));
  perform({ type: 'readAllNotifications', payload: { ids } });
}

export function remove({ id }: Notification): void {
  perform({ type: 'deleteNotification', payload: { id } });
}

export function clearAll(notifications: Notification[]): void {
  perform({ type: 'clearNotifications', payload: { ids: idsOf(notifications) } });
}
