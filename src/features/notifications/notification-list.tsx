import { BadgeCheck, Check, Info, Mail, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Notification } from '#domain/notifications/notification.ts';
import { lookOf } from '#domain/notifications/notification-types.ts';
import { notificationPath, wordNotification } from '#domain/notifications/word-notification.ts';
import { classNames } from '#src/ui/class-names.ts';
import { oneTapAway } from '#src/ui/one-tap.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { toneClass } from '#src/ui/tone.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { markRead } from './notification-actions.ts';
import styles from './notification-list.module.css';

const ICONS = {
  check: Check,
  cross: X,
  trash: Trash2,
  verified: BadgeCheck,
  envelope: Mail,
  info: Info,
};

interface Props {
  notifications: Notification[];
  /** Drawn at the end of each row. */
  actionsOf?: (notification: Notification, title: string) => ReactNode;
}

export function NotificationList({ notifications, actionsOf }: Props) {
  const t = useText();
  return (
    <ul className={styles.list}>
      {notifications.map((notification) => {
        const { id, type, read, createdAt } = notification;
        const { title, message } = wordNotification(notification, t);
        const { icon, severity } = lookOf(type);
        const Icon = ICONS[icon];
        return (
          <li key={id} className={styles.row} data-severity={severity}>
            <Link
              href={notificationPath(notification)}
              className={classNames(styles.link, !read && styles.unread)}
              onClick={() => markRead(notification)}
              {...oneTapAway}
            >
              <span className={classNames(styles.icon, toneClass(severity))}>
                <Icon size={20} aria-hidden />
              </span>
              <span className={styles.words}>
                {!read && <span className="visually-hidden">{t('notifications.unreadMark')}</span>}
                <bdi className={styles.title}>{title}</bdi>
                <span className={styles.message}>
                  <bdi>
                    <UserText text={message} />
                  </bdi>
                </span>
                <TimeAgo date={createdAt} className={styles.time} />
              </span>
            </Link>
            {actionsOf?.(notification, title)}
          </li>
        );
      })}
    </ul>
  );
}
