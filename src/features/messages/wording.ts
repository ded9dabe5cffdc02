import type { Message } from '#domain/messages/message.ts';
import { wordDetail } from '#domain/messages/word-detail.ts';
import type { Word } from '#domain/notifications/word-notification.ts';
import { displayName } from '#domain/users/display-name.ts';
import type { PublicUser } from '#domain/users/user.ts';

export function nameOf(user: PublicUser, t: Word): string {
  if (user.deleted) return t('ui.deletedUser');
  return displayName(user) || t('alerts.someone');
}

/** A message as one line in the reader's language. */
export function textOf({ content, detail }: Pick<Message, 'content' | 'detail'>, t: Word): string {
  return detail ? wordDetail(detail, t) : content;
}
