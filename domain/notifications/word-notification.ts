import { EXPIRED_REASON, wordReason } from '../listings/status-reasons.ts';
import { isNotice } from '../messages/notices.ts';
import { wordNotice, wordPhrase } from '../messages/word-detail.ts';
import type { Notification } from './notification.ts';
import { isNotificationType } from './notification-types.ts';

type Values = Record<string, string | number>;
export type Word = (id: string, values?: Values) => string;

type Wording = Pick<Notification, 'title' | 'message'>;

/** Whether it is about several ads, and so worded apart. A saved search's own words count its ads. */
export function isSummary(type: string, values: Values): boolean {
  return Number(values.count) > 1 && type !== 'saved_search';
}

/** Pages, push and mail all word a notification here, each with its own catalogue. */
export function wordNotification(
  notification: Wording & Pick<Notification, 'type' | 'values' | 'summary'>,
  word: Word,
): Wording {
  const { type, summary, title, message } = notification;
  const values = summary ?? notification.values;
  if (!values || !isNotificationType(type)) return { title, message };
  const filled = {
    // A saved search's alert that an earlier release stored has no such value.
    news: 'new',
    ...values,
    sender: values.sender || word('alerts.someone'),
    ...(values.phrase && { preview: wordPhrase(values, word) }),
    ...(values.attachment && { preview: wordPhrase({ phrase: values.attachment }, word) }),
    ...(isNotice(values.notice) && { preview: wordNotice(values.notice, word) }),
  };
  const reason = values.reason ? wordReason(String(values.reason), word) : '';
  if (summary) return wordSummary(type, filled, reason, word);
  const about = values.subject ? word(`alerts.${type}.about`, filled) : '';
  return {
    title: word(`alerts.${type}.title`, filled),
    message: `${about} ${word(`alerts.${type}.message`, filled)} ${reason}`.trim(),
  };
}

function wordSummary(type: string, values: Values, reason: string, word: Word): Wording {
  const latest = word('alerts.summary.ads', { ...values, others: Number(values.count) - 1 });
  const isDue = type === 'listing_expiring' || values.reason === EXPIRED_REASON;
  return {
    title: word(`alerts.${type}.summary`, values),
    message: `${latest} ${isDue ? word('alerts.summary.renew') : reason}`.trim(),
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
