import { wordReason } from '../listings/status-reasons.ts';
import { isNotice } from '../messages/notices.ts';
import { wordNotice, wordPhrase } from '../messages/word-detail.ts';
import type { Notification } from './notification.ts';
import { isNotificationType } from './notification-types.ts';

export type Word = (id: string, values?: Record<string, string | number>) => string;

type Wording = Pick<Notification, 'title' | 'message'>;

/** Pages, push and mail all word a notification here, each with its own catalogue. */
export function wordNotification(
  { type, values, title, message }: Wording & Pick<Notification, 'type' | 'values'>,
  word: Word,
): Wording {
  if (!values || !isNotificationType(type)) return { title, message };
  const filled = {
    // A saved search's alert that an earlier release stored has no such value.
    news: 'new',
    ...values,
    sender: values.sender || word('alerts.someone'),
    ...(values.phrase && { preview: wordPhrase(values, word) }),
    ...(isNotice(values.notice) && { preview: wordNotice(values.notice, word) }),
  };
  const reason = values.reason ? wordReason(String(values.reason), word) : '';
  const about = values.subject ? word(`alerts.${type}.about`, filled) : '';
  return {
    title: word(`alerts.${type}.title`, filled),
    message: `${about} ${word(`alerts.${type}.message`, filled)} ${reason}`.trim(),
  };
}

/** Where a tap on a notification leads. */
export function notificationPath(
  notification: Pick<Notification, 'type' | 'listingId' | 'conversationId' | 'link'>,
): string {
  const { type, listingId, conversationId, link } = notification;
  if (link) return link;
  if (type === 'new_message') {
    const params = new URLSearchParams();
    if (listingId) params.set('listing', listingId);
    if (conversationId) params.set('conversation', conversationId);
    return listingId ? `/messages?${params}` : '/messages';
  }
  return listingId ? `/listings/${encodeURIComponent(listingId)}` : '/dashboard';
}
