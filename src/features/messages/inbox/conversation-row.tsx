import { Star } from 'lucide-react';
import { memo } from 'react';
import { useIntl } from 'react-intl';
import { Link } from 'wouter';
import type { Message } from '#domain/messages/message.ts';
import { hasUnread } from '#domain/messages/unread.ts';
import type { InboxItem } from '#src/db/queries/inbox.ts';
import { deliveryOf } from '#src/db/queries/thread.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { CountBadge } from '#src/ui/badge.tsx';
import { oneTapAway } from '#src/ui/one-tap.ts';
import { Photo } from '#src/ui/photo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { clockTime, dayName, daysBetween } from '../days.ts';
import { ListingBadge } from '../deal/listing-badge.tsx';
import { Ticks } from '../ticks.tsx';
import { threadPath } from '../use-chosen-thread.ts';
import { nameOf, textOf } from '../wording.ts';
import styles from './conversation-row.module.css';

interface Props {
  conversation: InboxItem;
  isOpen?: boolean;
  /** A message that a search found, shown in place of the last one. */
  found?: { message: Message; excerpt: string };
}

function Row({ conversation, isOpen, found }: Props) {
  const t = useText();
  const intl = useIntl();
  const { listing, peer, lastMessage, lastSeq, unsent, important } = conversation;
  const time = found?.message.createdAt ?? lastMessage.timestamp;
  const unread = found ? 0 : conversation.unreadCount;
  const isUnread = !found && hasUnread(conversation);
  const isToday = daysBetween(time, Date.now()) === 0;
  const href = threadPath(conversation, found?.message.seq);

  return (
    <li>
      <Link
        href={href}
        replace={isOpen}
        className={styles.row}
        aria-current={isOpen || undefined}
        data-conversation={conversation.id}
        data-unread={isUnread || undefined}
        {...oneTapAway}
      >
        <span className={styles.picture}>
          <Photo photo={listing.photo} alt="" sizes="56px" className={styles.photo} />
          <Avatar user={peer} size="small" className={styles.avatar} />
        </span>
        <span className={styles.line}>
          <bdi className={styles.name}>{nameOf(peer, t)}</bdi>
          {important && (
            <Star
              size={14}
              className={styles.star}
              role="img"
              aria-label={t('messages.important')}
            />
          )}
          <time dateTime={time} className={styles.time}>
            {isToday ? clockTime(intl, time) : dayName(intl, time, 'short')}
          </time>
        </span>
        <span className={styles.line}>
          <bdi className={styles.title}>
            <UserText text={listing.title} />
          </bdi>
          <ListingBadge listing={listing} />
        </span>
        <span className={styles.line}>
          {!found && lastMessage.isFromMe && (
            <Ticks state={unsent ?? deliveryOf(lastSeq, conversation)} />
          )}
          <bdi className={styles.preview}>
            <UserText text={found?.excerpt ?? textOf(lastMessage, t)} />
          </bdi>
          <span className={styles.count}>
            <CountBadge count={unread} label={t('messages.unread', { count: unread })} />
            {isUnread && unread === 0 && (
              <span role="img" aria-label={t('messages.unreadDot')} className={styles.dot} />
            )}
          </span>
        </span>
      </Link>
    </li>
  );
}

/** Each run of a live query makes new objects, most of them equal to the last. */
export const ConversationRow = memo(
  Row,
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);
