import { DEFAULT_LOCALE, directionOf, localeOfTag } from '#domain/locales.ts';
import { ALERT_ICONS } from '#domain/push/alert.ts';
import type { PushedAlert } from '#domain/push/push-message.ts';
import arabic from '#src/locales/ar-MA/push.json';
import english from '#src/locales/en-US/push.json';
import french from '#src/locales/fr-FR/push.json';
import { scope } from './scope.ts';

/** Safari, and every browser on an iPhone. Chromium names WebKit too. */
export const isWebKit = () => /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);

const TEXTS = { 'ar-MA': arabic, 'en-US': english, 'fr-FR': french };

/** Stands for a push that is unreadable, or meant for someone who has logged out. */
export function neutralAlert(): PushedAlert {
  const lang = localeOfTag(navigator.language) ?? DEFAULT_LOCALE;
  const data = { id: '', createdAt: '', path: '/' };
  return { title: TEXTS[lang]['push.neutral'], tag: 'neutral', lang, dir: directionOf(lang), data };
}

export async function alertsWithTag({ tag }: PushedAlert): Promise<Notification[]> {
  return (await scope.registration.getNotifications()).filter((shown) => shown.tag === tag);
}

/** Other browsers replace the alert that has the same tag. Safari shows both. */
export async function closeEarlier(alert: PushedAlert): Promise<void> {
  if (!isWebKit()) return;
  for (const shown of await alertsWithTag(alert)) {
    if (shown.data.createdAt <= alert.data.createdAt) shown.close();
  }
}

export async function showAlert(alert: PushedAlert, { silent = false } = {}) {
  const { title, body, tag, lang, dir, data } = alert;
  const manner = {
    silent: silent || null,
    renotify: !silent,
    timestamp: Date.parse(data.createdAt) || Date.now(),
  };
  await closeEarlier(alert).catch(console.warn);
  await scope.registration.showNotification(title, {
    ...{ body, tag, lang, dir, data },
    ...ALERT_ICONS,
    ...manner,
  });
}
