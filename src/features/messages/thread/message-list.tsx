import { ChevronDown, ShieldCheck } from 'lucide-react';
import { Fragment, useState } from 'react';
import { useIntl } from 'react-intl';
import { MINUTE_MS } from '#domain/timing.ts';
import type { Thread, ThreadMessage } from '#src/db/queries/thread.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { dayName, daysBetween } from '../days.ts';
import { ReviewPrompt } from '../deal/review-prompt.tsx';
import { MoreMarker } from '../more-marker.tsx';
import { useFirstFrame } from '../use-first-frame.ts';
import { nameOf, textOf } from '../wording.ts';
import type { Chat } from './chat.ts';
import { type MessageDialog, MessageDialogs } from './message-dialogs.tsx';
import styles from './message-list.module.css';
import { MessageRow } from './message-row.tsx';
import type { useKeptPlace } from './use-kept-place.ts';
import type { ThreadWindow } from './use-thread-window.ts';

const RUN_MS = 5 * MINUTE_MS;
/** As many as a phone has room for. */
const FIRST_FRAME_ROWS = 13;

interface Props {
  chat: Chat;
  thread: Thread;
  view: ThreadWindow;
  place: ReturnType<typeof useKeptPlace>;
  foundSeq: number | undefined;
  toLatest: () => void;
}

function continues(previous: ThreadMessage | undefined, { senderId, createdAt }: ThreadMessage) {
  if (previous?.senderId !== senderId) return false;
  return Date.parse(createdAt) - Date.parse(previous.createdAt) < RUN_MS;
}

export function MessageList({ chat, thread, view, place, foundSeq, toLatest }: Props) {
  const t = useText();
  const intl = useIntl();
  const [dialog, setDialog] = useState<MessageDialog>();
  // Opening the thread reads it, so what was new is known only from that moment.
  const [atOpening] = useState(chat);
  const { messages, hasOlder, hasNewer, conversation } = thread;
  const firstUnread = atOpening.unreadCount > 0 && !foundSeq ? atOpening.readSeq + 1 : undefined;
  const isPartial = useFirstFrame() && !firstUnread && !foundSeq;
  const undrawn = isPartial ? Math.max(0, messages.length - FIRST_FRAME_ROWS) : 0;
  const peerName = nameOf(chat.peer, t);
  const last = conversation?.lastMessage;
  const arrived = last && !last.isFromMe && chat.lastSeq > atOpening.lastSeq;

  return (
    <div className={styles.frame}>
      <section
        ref={place.scroller}
        className={styles.scroller}
        onScroll={place.onScroll}
        aria-label={t('messages.history')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        data-scroller
      >
        {undrawn > 0 ? null : hasOlder ? (
          <MoreMarker edge={view.olderEdge} onNear={view.showOlder} className={styles.more}>
            {view.fetchFailed && !thread.holdsOlder ? (
              <Button variant="ghost" size="small" onClick={view.showOlder}>
                {t('messages.olderFailed')}
              </Button>
            ) : (
              !thread.holdsOlder && <Spinner />
            )}
          </MoreMarker>
        ) : (
          <p className={styles.advice}>
            <ShieldCheck size={18} aria-hidden />
            {t('messages.advice')}
          </p>
        )}
        <ol className={styles.list}>
          {messages.map((message, index) => {
            if (index < undrawn) return null;
            const previous = messages[index - 1];
            const isNewDay = !previous || daysBetween(previous.createdAt, message.createdAt) > 0;
            return (
              <Fragment key={message.key}>
                {isNewDay && (
                  <li className={styles.day}>{dayName(intl, message.createdAt, 'long')}</li>
                )}
                {message.seq === firstUnread && (
                  <li className={styles.unread} data-start>
                    {t('messages.unread', { count: atOpening.unreadCount })}
                  </li>
                )}
                <MessageRow
                  message={message}
                  peerName={peerName}
                  chat={message.detail?.kind === 'offer' ? chat : undefined}
                  continues={!isNewDay && continues(previous, message)}
                  isFound={message.seq === foundSeq}
                  onOpen={setDialog}
                />
              </Fragment>
            );
          })}
        </ol>
        {hasNewer ? (
          <MoreMarker edge={messages.at(-1)?.seq} onNear={view.showNewer} className={styles.more} />
        ) : (
          <ReviewPrompt chat={chat} />
        )}
      </section>
      {(!place.atEnd || hasNewer) && (
        <IconButton
          icon={ChevronDown}
          label={t('messages.toLatest')}
          variant="secondary"
          className={styles.toLatest}
          onClick={toLatest}
        />
      )}
      <div aria-live="polite" className="visually-hidden">
        {arrived && (
          <p key={chat.lastSeq}>
            {t('messages.announce', { name: peerName, text: textOf(last, t) })}
          </p>
        )}
      </div>
      {dialog && <MessageDialogs dialog={dialog} onOpen={setDialog} />}
    </div>
  );
}
