import type { Notification } from '../notifications/notification.ts';
import { type AlertData, alertOptions } from './alert.ts';
import type { PushPayload } from './push-payload.ts';

/** The value of `web_push` by which a browser knows the declarative form. */
const DECLARATIVE_FORM = 8030;

/** An alert as Declarative Web Push describes it. */
export interface DescribedAlert extends Pick<NotificationOptions, 'body' | 'tag' | 'lang' | 'dir'> {
  title: string;
  navigate: string;
  data: Omit<AlertData, 'path'> & { payload?: PushPayload };
}

/** The same alert, as the service worker shows it. */
export type PushedAlert = Omit<DescribedAlert, 'navigate' | 'data'> & { data: AlertData };

/**
 * What is sent to a device. A browser with Declarative Web Push shows `notification` by itself and
 * hands the service worker nothing else, so for it the payload travels in the alert's data. For any
 * other browser it stands at the top level, where the service workers of earlier releases look.
 */
export function pushMessage(
  shown: Notification,
  payload: PushPayload,
  to: { origin: string; declarative: boolean },
) {
  const { body, tag, lang, dir, data } = alertOptions(shown, payload.locale);
  const { path, ...kept } = data;
  const notification: DescribedAlert = {
    ...{ title: shown.title, body, tag, lang, dir },
    navigate: new URL(path, to.origin).href,
    data: to.declarative ? { ...kept, payload } : kept,
  };
  // Safari 18.4 reads these two inside the notification, and later versions beside it.
  const options = { mutable: true, app_badge: payload.badge };
  return {
    web_push: DECLARATIVE_FORM,
    notification: { ...notification, ...options },
    ...options,
    ...(to.declarative ? {} : payload),
  };
}

export function readPushMessage(message: { notification: DescribedAlert } & Partial<PushPayload>) {
  const { title, body, tag, lang, dir, navigate, data } = message.notification;
  const { payload = message as PushPayload, id, createdAt } = data;
  const { pathname, search, hash } = new URL(navigate);
  const path = pathname + search + hash;
  const alert: PushedAlert = { title, body, tag, lang, dir, data: { id, createdAt, path } };
  return { alert, payload };
}
