import { navigate } from 'wouter/use-browser-location';
import type { Locale } from '#domain/locales.ts';
import type { Notification as AppNotification } from '#domain/notifications/notification.ts';
import { type AlertData, alertOptions } from '#domain/push/alert.ts';
import { DESKTOP_NOTIFICATION_LIFE_MS } from '#domain/timing.ts';
import { sync } from '#src/data/sync.ts';
import { serviceWorker } from '#src/features/install/service-worker-link.ts';

export async function showDesktopAlert(notification: AppNotification, locale: Locale) {
  const { id, title } = notification;
  const options = alertOptions(notification, locale);
  let close: () => void;
  try {
    const alert = new Notification(title, options);
    close = () => alert.close();
    alert.onclick = () => {
      close();
      window.focus();
      navigate(options.data.path);
      sync.perform({ type: 'readNotification', payload: { id } }).catch(console.warn);
    };
  } catch (error) {
    // Phones have no such constructor: only a service worker may show one.
    const registration = await serviceWorker();
    if (!registration) throw error;
    await registration.showNotification(title, options);
    close = () => void closeAlerts((shown) => shown.id === id).catch(console.warn);
  }
  setTimeout(close, DESKTOP_NOTIFICATION_LIFE_MS);
}

/** Takes alerts that the service worker showed off the lock screen. */
export async function closeAlerts(which: (alert: AlertData) => boolean): Promise<void> {
  const shown = (await (await serviceWorker())?.getNotifications?.()) ?? [];
  for (const alert of shown) if (which(alert.data)) alert.close();
}
