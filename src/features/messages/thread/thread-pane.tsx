import { CloudOff, MessageCircleOff } from 'lucide-react';
import { memo, useCallback } from 'react';
import { isUnreachable, type SyncError } from '#domain/sync/sync-error.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { useOpenThread, usePeerTyping } from '#src/data/use-open-thread.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { isLoaded } from '#src/db/queries/profile.ts';
import type { Thread } from '#src/db/queries/thread.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { Composer } from '../composer/composer.tsx';
import { isOpening, QuickReplies } from '../composer/quick-replies.tsx';
import { PinnedAd } from '../deal/pinned-ad.tsx';
import type { Chat } from './chat.ts';
import { MessageList } from './message-list.tsx';
import { ThreadHeader } from './thread-header.tsx';
import styles from './thread-pane.module.css';
import { type DealSteps, useChat } from './use-chat.ts';
import { useKeptPlace } from './use-kept-place.ts';
import { useKeyboardInset } from './use-keyboard-inset.ts';
import { useOptimisticSend } from './use-optimistic-send.ts';
import { type ThreadWindow, useThreadWindow } from './use-thread-window.ts';

// A message that is sent shows before these need to render again.
const Header = memo(ThreadHeader);
const Ad = memo(PinnedAd);
const Writing = memo(Composer);

interface Props {
  conversationId: string;
  listingId: string | undefined;
  /** The message that a search led to. */
  foundSeq: number | undefined;
  steps: DealSteps | undefined;
}

export function ThreadPane({ conversationId, listingId, foundSeq, steps }: Props) {
  const view = useThreadWindow(conversationId, foundSeq);
  const { chat, loading, error } = useChat(conversationId, listingId, view.shown, steps);
  if (!view.shown) return null;
  if (!chat) return <NoThread loading={loading} error={error} />;
  return <OpenThread chat={chat} thread={view.shown} view={view} foundSeq={foundSeq} />;
}

interface OpenProps extends Pick<Props, 'foundSeq'> {
  chat: Chat;
  thread: Thread;
  view: ThreadWindow;
}

function OpenThread({ chat, thread: stored, view, foundSeq }: OpenProps) {
  const t = useText();
  const { thread, sendText } = useOptimisticSend(stored);
  useOpenThread(chat.id);
  const typing = usePeerTyping(chat.id, chat.lastSeq);
  const pane = useKeyboardInset();
  const place = useKeptPlace(thread.hasNewer);

  const toLatest = useCallback(() => {
    view.showLatest();
    place.toEnd();
  }, [view.showLatest, place.toEnd]);

  return (
    <section ref={pane} className={styles.pane} aria-label={t('messages.thread')} {...oneTap}>
      <Header chat={chat} typing={typing} />
      <Ad chat={chat} onSend={toLatest} />
      <MessageList {...{ chat, thread, view, place, foundSeq, toLatest }} />
      <Writing chat={chat} onSend={toLatest} sendText={sendText}>
        {isOpening(chat) && <QuickReplies chat={chat} thread={thread} onSend={toLatest} />}
      </Writing>
    </section>
  );
}

function NoThread({ loading, error }: { loading?: boolean; error?: SyncError }) {
  const t = useText();
  const { online } = useConnection();
  const loaded = useReplica(isLoaded);
  const offline = !online || isUnreachable(error);
  const back = <ButtonLink href="/messages">{t('messages.back')}</ButtonLink>;
  return (
    <div className={styles.absent}>
      {loading || (!loaded && !offline) ? (
        <Spinner />
      ) : offline ? (
        <EmptyState icon={CloudOff} title={t('messages.absent.offline')} action={back}>
          {t('messages.absent.offlineHint')}
        </EmptyState>
      ) : (
        <EmptyState icon={MessageCircleOff} title={t('messages.absent.title')} action={back}>
          {error?.message}
        </EmptyState>
      )}
    </div>
  );
}
