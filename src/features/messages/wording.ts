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
  if (attachment?.kind === 'voice') return wordDetail(attachment, t);
  return detail ? wordDetail(detail, t) : content;
}
