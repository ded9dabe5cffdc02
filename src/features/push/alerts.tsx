import { useEffect, useRef } from 'react';
import { wants } from '#domain/notifications/notification-types.ts';
import { wordNotification } from '#domain/notifications/word-notification.ts';
import { showBadge } from '#domain/push/alert.ts';
import type { User } from '#domain/users/user.ts';
import { onNewNotifications } from '#src/data/events.ts';
import { onAuthChange } from '#src/data/session/session.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { badgeRefused } from '#src/features/install/browser-limits.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { Announcer } from './announcer.tsx';
import { PermissionOffer } from './permission-offer.tsx';
import { alignPush, dropSubscription, pushState } from './push-state.ts';
import { closeAlerts, showDesktopAlert } from './system-alerts.ts';

/** All that reaches a signed-in user outside the page: push, desktop alerts and the badge. */
export function Alerts({ user }: { user: User }) {
  usePushAligned(user.id);
  useDesktopAlerts(user);
  useBadge();
  useReadAlertsClosed();
  useEffect(() => onAuthChange((_, reason) => reason && leaveNothing()), []);
  return (
    <>
      <Announcer />
      <PermissionOffer userId={user.id} />
    </>
  );
}

function leaveNothing(): void {
  const steps = [showBadge(navigator, 0), closeAlerts(() => true), dropSubscription()];
  Promise.all(steps).catch(console.warn);
}

function usePushAligned(userId: string): void {
  const { online } = useConnection();
  // biome-ignore lint/correctness/useExhaustiveDependencies: what failed offline is tried again
  useEffect(() => {
    const align = () => void alignPush(userId).catch(console.warn);
    // The permission may have been changed in the browser's settings, or the choice in another tab.
    const alignOnReturn = () => document.hidden || align();
    align();
    document.addEventListener('visibilitychange', alignOnReturn);
    return () => document.removeEventListener('visibilitychange', alignOnReturn);
  }, [userId, online]);
}

function useDesktopAlerts(user: User): void {
  const t = useText();
  const { locale } = useLocale();
  const { notificationChoices } = useDeviceQuery('profile') ?? user;
  useEffect(
    () =>
      onNewNotifications((notifications, { leads }) => {
        // Where push works it brings the alert, and there must not be two.
        if (!leads || !['whileOpen', 'notRemembered'].includes(pushState.get())) return;
        for (const notification of notifications) {
          if (!wants(notificationChoices, notification.type, 'push')) continue;
          const worded = { ...notification, ...wordNotification(notification, t) };
          showDesktopAlert(worded, locale).catch(console.warn);
        }
      }),
    [notificationChoices, locale, t],
  );
}

function useBadge(): void {
  const counts = useDeviceQuery('unreadCounts');
  useEffect(() => {
    if (!counts) return;
    showBadge(navigator, counts.badge).then(
      () => badgeRefused.set(false),
      () => badgeRefused.set(true),
    );
  }, [counts]);
}

/** What has been read or deleted, here or on another device, leaves the lock screen. */
function useReadAlertsClosed(): void {
  const notifications = useDeviceQuery('notifications');
  const seenBefore = useRef<string[]>([]);
  useEffect(() => {
    if (!notifications) return;
    const ids = notifications.map(({ id }) => id);
    // Only those seen here: a push may have shown one that this list does not have yet.
    const settled = new Set([...seenBefore.current, ...ids]);
    for (const { id, read } of notifications) if (!read) settled.delete(id);
    seenBefore.current = ids;
    closeAlerts(({ id }) => settled.has(id)).catch(console.warn);
  }, [notifications]);
}
