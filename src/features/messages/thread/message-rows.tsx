import { Fragment } from 'react';
import { useIntl } from 'react-intl';
import { MINUTE_MS } from '#domain/timing.ts';
import type { ThreadMessage } from '#src/db/queries/thread.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { dayName, daysBetween } from '../days.ts';
import { nameOf } from '../wording.ts';
import type { Chat } from './chat.ts';
import { needsChat } from './message-body.tsx';
import type { MessageDialog } from './message-dialogs.tsx';
import styles from './message-list.module.css';
import { MessageRow } from './message-row.tsx';

const RUN_MS = 5 * MINUTE_MS;

function continues(previous: ThreadMessage | undefined, { senderId, createdAt }: ThreadMessage) {
  if (previous?.senderId !== senderId) return false;
  return Date.parse(createdAt) - Date.parse(previous.createdAt) < RUN_MS;
}

interface Props {
  chat: Chat;
  messages: ThreadMessage[];
  /** Where what was new at the opening starts. */
  unread: { seq: number; count: number } | undefined;
  foundSeq: number | undefined;
  onOpen: (dialog: MessageDialog) => void;
}

export function MessageRows({ chat, messages, unread, foundSeq, onOpen }: Props) {
  const t = useText();
  const intl = useIntl();
  const peerName = nameOf(chat.peer, t);
  return messages.map((message, index) => {
    const previous = messages[index - 1];
    const isNewDay = !previous || daysBetween(previous.createdAt, message.createdAt) > 0;
    return (
      <Fragment key={message.key}>
        {isNewDay && <li className={styles.day}>{dayName(intl, message.createdAt, 'long')}</li>}
        {message.seq === unread?.seq && (
          <li className={styles.unread} data-start>
            {t('messages.unread', { count: unread.count })}
          </li>
        )}
        <MessageRow
          message={message}
          peerName={peerName}
          chat={needsChat(message) ? chat : undefined}
          continues={!isNewDay && continues(previous, message)}
          isFound={message.seq === foundSeq}
          onOpen={onOpen}
        />
      </Fragment>
    );
  });
}
