import { directionOf, type Locale } from '../locales.ts';
import type { Notification } from '../notifications/notification.ts';
import { notificationPath } from '../notifications/word-notification.ts';

/** Kept with an alert, for whoever handles the tap or clears it later. */
export interface AlertData {
  id: string;
  path: string;
  createdAt: string;
}

/** An alert replaces the one with the same tag, so a conversation has one on the lock screen. */
function alertTag({ id, type, conversationId }: Notification): string {
  return (type === 'new_message' && conversationId) || id;
}

export const ALERT_ICONS = { icon: '/icons/icon-192.png', badge: '/icons/badge-96.png' };

/** How the system shows a notification, whether a push or an open page brought it. */
export function alertOptions(notification: Notification, locale: Locale) {
  const { id, message, createdAt } = notification;
  return {
    ...ALERT_ICONS,
    body: message,
    tag: alertTag(notification),
    renotify: true,
    lang: locale,
    dir: directionOf(locale),
    data: { id, createdAt, path: notificationPath(notification) } satisfies AlertData,
  };
}

interface Badging {
  setAppBadge?(count: number): Promise<void>;
  clearAppBadge?(): Promise<void>;
}

export async function showBadge(navigator: Badging, count: number): Promise<void> {
  await (count > 0 ? navigator.setAppBadge?.(count) : navigator.clearAppBadge?.());
}
