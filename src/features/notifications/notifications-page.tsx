import { Bell, Check, CheckCheck, Settings, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import type { Notification } from '#domain/notifications/notification.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { notifications as notificationsQuery } from '#src/db/queries/notifications.ts';
import { isLoaded, onceKnown } from '#src/db/queries/profile.ts';
import { Button, ButtonLink, IconButton, IconLink } from '#src/ui/button.tsx';
import { Card } from '#src/ui/card.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { clearAll, markAllRead, markRead, remove } from './notification-actions.ts';
import { NotificationList } from './notification-list.tsx';
import styles from './notifications-page.module.css';

const knownNotifications = onceKnown(notificationsQuery);

export default function NotificationsPage() {
  const t = useText();
  const notifications = useReplica(knownNotifications);
  const loaded = useReplica(isLoaded);
  const { online } = useConnection();

  function content() {
    if (notifications?.length) return <AllNotifications notifications={notifications} />;
    if (notifications) return <NoNotifications />;
    if (loaded || online) return <Spinner />;
    return <Notice tone="neutral">{t('notifications.notLoaded')}</Notice>;
  }

  return (
    <Page
      title={t('notifications.title')}
      width="medium"
      actions={<IconLink href="/settings" icon={Settings} label={t('notifications.choose')} />}
    >
      <div className={styles.content} {...oneTap}>
        {content()}
      </div>
    </Page>
  );
}

function NoNotifications() {
  const t = useText();
  return (
    <EmptyState
      icon={Bell}
      title={t('notifications.empty.title')}
      action={<ButtonLink href="/browse">{t('notifications.empty.browse')}</ButtonLink>}
    >
      {t('notifications.empty.text')}
    </EmptyState>
  );
}

function AllNotifications({ notifications }: { notifications: Notification[] }) {
  const t = useText();
  // Held from the moment of asking, so that one arriving meanwhile is not deleted unseen.
  const [toClear, setToClear] = useState<Notification[]>();
  const count = notifications.filter(({ read }) => !read).length;

  const actionsOf = (notification: Notification, title: string) => (
    <div className={styles.actions}>
      {!notification.read && (
        <IconButton
          icon={Check}
          label={t('notifications.read', { title })}
          onClick={() => markRead(notification)}
        />
      )}
      <IconButton
        icon={X}
        label={t('notifications.delete', { title })}
        onClick={() => remove(notification)}
      />
    </div>
  );

  return (
    <>
      <div className={styles.bar}>
        <p role="status">{t('notifications.unread', { count })}</p>
        {count > 0 && (
          <Button size="small" icon={CheckCheck} onClick={() => markAllRead(notifications)}>
            {t('notifications.readAll')}
          </Button>
        )}
      </div>
      <Card className={styles.card}>
        <NotificationList notifications={notifications} actionsOf={actionsOf} />
      </Card>
      <Button
        variant="ghost"
        icon={Trash2}
        className={styles.clear}
        onClick={() => setToClear(notifications)}
      >
        {t('notifications.clear')}
      </Button>
      {toClear && (
        <ConfirmDialog
          open
          danger
          title={t('notifications.clearQuestion')}
          confirmLabel={t('notifications.clear')}
          onClose={() => setToClear(undefined)}
          onConfirm={() => {
            clearAll(toClear);
            setToClear(undefined);
          }}
        >
          {t('notifications.clearText')}
        </ConfirmDialog>
      )}
    </>
  );
}
