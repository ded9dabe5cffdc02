import { newId } from '#domain/ids.ts';
import { type NotificationType, wants } from '#domain/notifications/notification-types.ts';
import { findUser, type UserRow } from '#server/modules/identity/users/user-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { queueNotificationMail } from './notification-mail.ts';
import { type NotificationRow, notificationOf } from './notification-rows.ts';
import { queuePushes } from './push/send-push.ts';

type Wording =
  | { type: NotificationType; values: Record<string, string | number> }
  | { type: string; title: string; message: string };

type NewNotification = Wording & {
  /** Whom it names, if anyone. It is deleted with that person's account. */
  senderId?: string;
  listingId?: string;
  conversationId?: string;
  link?: string;
};

/** Notifies a user, unless they have switched that type off and it need not `always` be told. */
export async function notify(
  write: Write,
  userId: string,
  notification: NewNotification,
  { always } = { always: false },
) {
  const user = await findUser(write.db, userId);
  if (user) await (always ? addNotification : notifyUser)(write, user, notification);
}

/** As `notify`, for a user who has been read already. */
export async function notifyUser(write: Write, user: UserRow, notification: NewNotification) {
  if (wants(JSON.parse(user.notification_choices), notification.type, 'app')) {
    await addNotification(write, user, notification);
  }
}

export async function addNotification(
  write: Write,
  user: UserRow,
  { type, senderId, listingId, conversationId, link, ...wording }: NewNotification,
): Promise<NotificationRow> {
  const row = await storeNotification(write, user, {
    type,
    wording: JSON.stringify(wording),
    sender_id: senderId ?? null,
    listing_id: listingId ?? null,
    conversation_id: conversationId ?? null,
    link: link ?? null,
  });
  await queueDelivery(write, row, user);
  return row;
}

type Content = Pick<NotificationRow, 'type' | 'wording' | 'sender_id' | 'listing_id' | 'link'>;

/** Puts it in the bell, and no more. */
export async function storeNotification(
  write: Write,
  user: UserRow,
  content: Content & Partial<NotificationRow>,
): Promise<NotificationRow> {
  const row: NotificationRow = {
    ...{ id: newId(), user_id: user.id, read: 0, created_at: write.now },
    ...{ conversation_id: null, topic: null, gathered: null },
    ...content,
  };
  await write.db.insertInto('notifications').values(row).execute();
  write.created(user.id, 'notification', await notificationOf(write.db, row, user.locale));
  return row;
}

export async function queueDelivery(write: Write, row: NotificationRow, user: UserRow) {
  await queueNotificationMail(write, row, user);
  await queuePushes(write, row, user);
}
