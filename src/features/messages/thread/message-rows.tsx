import { Fragment, useLayoutEffect, useMemo, useSyncExternalStore } from 'react';
import { useIntl } from 'react-intl';
import { MINUTE_MS } from '#domain/timing.ts';
import type { Thread, ThreadMessage } from '#src/db/queries/thread.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { dayName, daysBetween } from '../days.ts';
import { nameOf } from '../wording.ts';
import type { Chat } from './chat.ts';
import type { MessageDialog } from './message-dialogs.tsx';
import styles from './message-list.module.css';
import { MessageRow } from './message-row.tsx';
import { awaitedEchoes } from './use-echoes.ts';
import type { ThreadWindow } from './use-thread-window.ts';

const RUN_MS = 5 * MINUTE_MS;

function continues(previous: ThreadMessage | undefined, { senderId, createdAt }: ThreadMessage) {
  if (previous?.senderId !== senderId) return false;
  return Date.parse(createdAt) - Date.parse(previous.createdAt) < RUN_MS;
}

interface Props {
  chat: Chat;
  thread: Thread;
  view: ThreadWindow;
  /** How many of the oldest messages to leave out. */
  undrawn: number;
  /** Where what was new at the opening starts. */
  unread: { seq: number; count: number } | undefined;
  foundSeq: number | undefined;
  onOpen: (dialog: MessageDialog) => void;
  onDrawn: () => void;
}

export function MessageRows(props: Props) {
  const { chat, thread, view, undrawn, unread, foundSeq, onOpen, onDrawn } = props;
  const t = useText();
  const intl = useIntl();
  const echoes = useSyncExternalStore(view.echoes.subscribe, view.echoes.get);
  useLayoutEffect(onDrawn);

  function rowsOf(messages: ThreadMessage[], above: ThreadMessage | undefined) {
    const peerName = nameOf(chat.peer, t);
    return messages.map((message, index) => {
      const previous = messages[index - 1] ?? above;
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
            chat={message.detail?.kind === 'offer' ? chat : undefined}
            continues={!isNewDay && continues(previous, message)}
            isFound={message.seq === foundSeq}
            onOpen={onOpen}
          />
        </Fragment>
      );
    });
  }

  const { messages, hasNewer } = thread;
  // biome-ignore lint/correctness/useExhaustiveDependencies: kept only while nothing but an echo changes
  const rows = useMemo(() => rowsOf(messages.slice(undrawn), messages[undrawn - 1]), [props, intl]);
  const awaited = hasNewer ? [] : awaitedEchoes(echoes, messages, view.storedBeforeRead);
  return [...rows, ...rowsOf(awaited, messages.at(-1))];
}
