import type { Notification } from '#domain/notifications/notification.ts';
import { perform } from '#src/data/perform.ts';

const idsOf = (notifications: Notification[]) => notifications.map(({ id }) => id);

export function markRead({ id, read }: Notification): void {
  if (!read) void perform({ type: 'readNotification', payload: { id } });
}

export function markAllRead(notifications: Notification[]): void {
  const ids = idsOf(notifications.filter(({ read }) => !read));
  void perform({ type: 'readAllNotifications', payload: { ids } });
}

export function remove({ id }: Notification): void {
  void perform({ type: 'deleteNotification', payload: { id } });
}

export function clearAll(notifications: Notification[]): void {
  void perform({ type: 'clearNotifications', payload: { ids: idsOf(notifications) } });
}
