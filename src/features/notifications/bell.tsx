import { Bell as BellIcon, CheckCheck } from 'lucide-react';
import { RECENT_NOTIFICATIONS_SHOWN } from '#domain/timing.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { CountBadge } from '#src/ui/badge.tsx';
import { ButtonLink, IconButton } from '#src/ui/button.tsx';
import { Popover } from '#src/ui/popover.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './bell.module.css';
import { markAllRead } from './notification-actions.ts';
import { NotificationList } from './notification-list.tsx';

export function Bell() {
  const t = useText();
  const notifications = useDeviceQuery('notifications') ?? [];
  const count = notifications.filter(({ read }) => !read).length;
  return (
    <Popover
      className={styles.panel}
      trigger={(props) => (
        <IconButton icon={BellIcon} label={t('notifications.bell', { count })} {...props}>
          <CountBadge count={count} />
        </IconButton>
      )}
    >
      <div className={styles.heading}>
        <strong>{t('notifications.title')}</strong>
        {count > 0 && (
          <IconButton
            icon={CheckCheck}
            label={t('notifications.readAll')}
            onClick={() => markAllRead(notifications)}
          />
        )}
      </div>
      {notifications.length === 0 && (
        <p className={styles.empty}>{t('notifications.empty.text')}</p>
      )}
      <NotificationList notifications={notifications.slice(0, RECENT_NOTIFICATIONS_SHOWN)} />
      <div className={styles.footer}>
        <ButtonLink href="/notifications" variant="ghost" block>
          {t('notifications.seeAll')}
        </ButtonLink>
      </div>
    </Popover>
  );
}
