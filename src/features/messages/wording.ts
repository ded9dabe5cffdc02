import type { Attachment } from '#domain/messages/attachment.ts';
import { isAttachment } from '#domain/messages/attachment-in-detail.ts';
import type { Place } from '#domain/messages/map-links.ts';
import type { Message } from '#domain/messages/message.ts';
import { isNotice } from '#domain/messages/notices.ts';
import { wordDetail, wordNotice } from '#domain/messages/word-detail.ts';
import type { Word } from '#domain/notifications/word-notification.ts';
import { displayName } from '#domain/users/display-name.ts';
import type { PublicUser } from '#domain/users/user.ts';

export function nameOf(user: PublicUser, t: Word): string {
  if (user.deleted) return t('ui.deletedUser');
  return displayName(user) || t('alerts.someone');
}

export function wordPlace({ address }: Place, t: Word): string {
  return address ? t('meeting.place.line', { address }) : t('alerts.phrase.place');
}

function wordAttachment(attachment: Attachment, t: Word): string {
  if (attachment.kind === 'place') return wordPlace(attachment, t);
  if (attachment.kind !== 'meeting') return wordDetail(attachment, t);
  const when = t('meeting.time.when', { at: Date.parse(attachment.at) });
  return t('meeting.time.line', { when });
}

/** A message as one line in the reader's language. A notice or an attachment of a later release shows as it was sent. */
export function textOf(
  {
    content,
    detail,
    attachment,
    notice,
  }: Pick<Message, 'content' | 'detail' | 'attachment' | 'notice'>,
  t: Word,
): string {
  if (isNotice(notice)) return wordNotice(notice, t);
  if (attachment && isAttachment(attachment)) return wordAttachment(attachment, t);
  return detail ? wordDetail(detail, t) : content;
}
