import { ChevronDown, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import type { Thread } from '#src/db/queries/thread.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ReviewPrompt } from '../deal/review-prompt.tsx';
import { MoreMarker } from '../more-marker.tsx';
import { nameOf, textOf } from '../wording.ts';
import type { Chat } from './chat.ts';
import { type MessageDialog, MessageDialogs } from './message-dialogs.tsx';
import styles from './message-list.module.css';
import { MessageRows } from './message-rows.tsx';
import { unreadPart } from './unread-part.ts';
import type { useKeptPlace } from './use-kept-place.ts';
import type { ThreadWindow } from './use-thread-window.ts';

interface Props {
  chat: Chat;
  thread: Thread;
  view: ThreadWindow;
  place: ReturnType<typeof useKeptPlace>;
  foundSeq: number | undefined;
  toLatest: () => void;
}

export function MessageList({ chat, thread, view, place, foundSeq, toLatest }: Props) {
  const t = useText();
  const [dialog, setDialog] = useState<MessageDialog>();
  // Opening the thread reads it, so what was new is known only from that moment.
  const [atOpening] = useState(chat);
  const { messages, hasOlder, hasNewer, conversation } = thread;
  const unread = foundSeq ? undefined : unreadPart(atOpening, messages);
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
        {hasOlder ? (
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
          <MessageRows {...{ chat, messages, unread, foundSeq }} onOpen={setDialog} />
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
