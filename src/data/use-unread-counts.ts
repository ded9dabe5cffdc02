import type { UnreadCounts } from '#src/db/queries/unread-counts.ts';
import { useDeviceQuery } from './use-device-query.ts';

const NONE: UnreadCounts = { messages: 0, notifications: 0, badge: 0 };

export function useUnreadCounts(): UnreadCounts {
  return useDeviceQuery('unreadCounts') ?? NONE;
}
