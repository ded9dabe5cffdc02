import type { Photo as PhotoData } from '#domain/photos/photo.ts';
import { sync } from '#src/data/sync.ts';
import { useShownPhoto } from '#src/data/use-local-photo.ts';
import type { ThreadMessage } from '#src/db/queries/thread.ts';
import { VoicePlayer } from '#src/features/voice/voice-player.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { DealEvent, dealEventOf } from '../deal/deal-event.tsx';
import { OfferCard } from '../deal/offer-card.tsx';
import { AnsweredMeeting, ProposedMeeting } from '../meeting/meeting-card.tsx';
import { PlaceCard } from '../meeting/place-card.tsx';
import { textOf } from '../wording.ts';
import type { Chat } from './chat.ts';
import type { MessageDialog } from './message-dialogs.tsx';
import styles from './message-row.module.css';

export interface BodyProps {
  message: ThreadMessage;
  /** Given only where `needsChat`, so that other rows need not render when the conversation changes. */
  chat: Chat | undefined;
  onOpen: (dialog: MessageDialog) => void;
}

export function needsChat({ detail, attachment }: ThreadMessage): boolean {
  return ['offer', 'meeting', 'meeting_answer'].includes((attachment ?? detail)?.kind ?? '');
}

/** What a bubble holds, by the kind of its message. */
export function MessageBody({ message, chat, onOpen }: BodyProps) {
  const t = useText();
  const { id, senderId } = message;
  const detail = message.attachment ?? message.detail;
  if (detail?.kind === 'photo') return <SentPhoto photo={detail.photo} onOpen={onOpen} />;
  if (detail?.kind === 'voice') {
    return <VoicePlayer {...detail} load={() => sync.loadVoice(detail.voiceId)} withSpeed />;
  }
  if (detail?.kind === 'place') return <PlaceCard place={detail} />;
  if (detail?.kind === 'offer' && chat) {
    return <OfferCard chat={chat} offer={{ id, senderId, amount: detail.amount }} />;
  }
  if (detail?.kind === 'meeting' && chat) {
    return <ProposedMeeting chat={chat} message={message} step={detail} />;
  }
  if (detail?.kind === 'meeting_answer' && chat) {
    return <AnsweredMeeting chat={chat} message={message} step={detail} />;
  }
  const event = dealEventOf(message);
  if (event) return <DealEvent event={event} text={textOf(message, t)} />;
  return (
    <p dir="auto" className={styles.text}>
      <UserText text={textOf(message, t)} />
    </p>
  );
}

function SentPhoto({ photo, onOpen }: { photo: PhotoData } & Pick<BodyProps, 'onOpen'>) {
  const t = useText();
  const shown = useShownPhoto(photo);
  return (
    <button
      type="button"
      className={styles.photo}
      aria-label={t('messages.photo.open')}
      onClick={() => onOpen({ kind: 'photo', photo: shown ?? photo })}
    >
      <Photo
        photo={shown}
        alt=""
        sizes="256px"
        className={photo.height > photo.width ? styles.tall : undefined}
      />
    </button>
  );
}
