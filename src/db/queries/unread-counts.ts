import { countsInBadge } from '#domain/messages/unread.ts';
import { entriesOfType } from '../outbox.ts';
import { type Replica, readAs } from '../transactions.ts';
import { conversationWith } from './inbox.ts';
import { currentNotifications } from './notifications.ts';

export interface UnreadCounts {
  messages: number;
  /** Every unread notification, those about messages included. */
  notifications: number;
  /** Messages and notifications, with nothing counted twice. */
  badge: number;
}

export function unreadCounts(replica: Replica) {
  return readAs(replica, async (): Promise<UnreadCounts> => {
    const marks = await entriesOfType(replica, 'markRead');
    const marked = new Set(marks.map(({ payload }) => payload.conversationId));
    let messages = 0;
    const { conversation } = replica.db;
    for (const { id, unreadCount } of await conversation.where('unreadCount').above(0).toArray()) {
      if (!marked.has(id)) messages += unreadCount;
    }
    for (const id of marked) {
      const current = await conversationWith(replica, id, marks, await conversation.get(id));
      messages += current?.unreadCount ?? 0;
    }
    const unread = (await currentNotifications(replica)).filter(({ read }) => !read);
    const badge = messages + unread.filter(countsInBadge).length;
    return { messages, notifications: unread.length, badge };
  });
}
