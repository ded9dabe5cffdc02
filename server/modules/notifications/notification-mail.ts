import { wants } from '#domain/notifications/notification-types.ts';
import { notificationPath } from '#domain/notifications/word-notification.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { findUser, type UserRow } from '#server/modules/identity/users/user-rows.ts';
import { readSite } from '#server/modules/market/brand/read-site.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { sendMail } from '#server/platform/mail/send-mail.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { type NotificationRow, notificationOf, ownNotifications } from './notification-rows.ts';
import { unsubscribeHeaders } from './unsubscribe/unsubscribe.ts';

/** A burst of messages gives one mail, and none if they are read in the app meanwhile. */
export const MESSAGE_MAIL_DELAY_MS = 5 * MINUTE_MS;

interface Subject {
  userId: string;
  type: string;
  column: 'id' | 'conversation_id';
  value: string;
}

/** An address that was never confirmed may be a stranger's. */
function isWilling(user: UserRow, type: string): boolean {
  const isReachable = user.email_confirmed === 1 && !user.suspended_at;
  return isReachable && wants(JSON.parse(user.notification_choices), type, 'email');
}

export const mailNotification: Job<Subject> = {
  type: 'mail-notification',
  concurrency: 4,
  async run(context, { userId, type, column, value }) {
    const user = await findUser(context.db, userId);
    const unread = await ownNotifications(context.db, userId)
      .where('type', '=', type)
      .where(column, '=', value)
      .where('read', '=', 0)
      .executeTakeFirst();
    if (!user || !isWilling(user, type) || !unread) return;
    const notification = await notificationOf(context.db, unread, user.locale);
    const word = wordsIn(user.locale);
    const letter = {
      to: user.email,
      locale: user.locale,
      subject: notification.title,
      body: notification.message,
      action: {
        label: word('mail.notification.action', { site: (await readSite(context)).name }),
        path: notificationPath(notification),
      },
      footnote: word('mail.notification.footnote'),
    };
    await sendMail(context, letter, unsubscribeHeaders(context, userId, type));
  },
};

export async function queueNotificationMail(
  write: Write,
  notification: NotificationRow,
  user: UserRow,
) {
  const { id, type, user_id: userId, conversation_id: thread } = notification;
  if (!isWilling(user, type)) return;
  if (type === 'new_message' && thread) {
    const subject: Subject = { userId, type, column: 'conversation_id', value: thread };
    const timing = { delayMs: MESSAGE_MAIL_DELAY_MS, mergeKey: `${userId} ${thread}` };
    await enqueue(write, mailNotification, subject, timing);
  } else {
    await enqueue(write, mailNotification, { userId, type, column: 'id', value: id });
  }
}
