import { memo } from 'react';
import { useIntl } from 'react-intl';
import type { Photo as PhotoData } from '#domain/photos/photo.ts';
import { sync } from '#src/data/sync.ts';
import { useShownPhoto } from '#src/data/use-local-photo.ts';
import { useReplica } from '#src/data/use-replica.ts';
import type { ThreadMessage } from '#src/db/queries/thread.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { OutboxItem } from '#src/features/outbox/outbox-item.tsx';
import { VoicePlayer } from '#src/features/voice/voice-player.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { clockTime } from '../days.ts';
import { DealEvent, dealEventOf } from '../deal/deal-event.tsx';
import { OfferCard } from '../deal/offer-card.tsx';
import { Ticks } from '../ticks.tsx';
import { textOf } from '../wording.ts';
import type { Chat } from './chat.ts';
import type { MessageDialog } from './message-dialogs.tsx';
import styles from './message-row.module.css';
import { ScamWarning } from './scam-warning.tsx';

interface Props {
  message: ThreadMessage;
  peerName: string;
  /** Given only to an offer, so that other rows need not render when the conversation changes. */
  chat: Chat | undefined;
  /** It closely follows a message from the same person. */
  continues: boolean;
  isFound: boolean;
  onOpen: (dialog: MessageDialog) => void;
}

function Row({ message, peerName, chat, continues, isFound, onOpen }: Props) {
  const t = useText();
  const intl = useIntl();
  const { id, detail, attachment, delivery, createdAt } = message;
  const event = dealEventOf(message);
  return (
    <li
      className={styles.row}
      data-message={message.seq ?? 'unsent'}
      data-mine={delivery ? true : undefined}
      data-continues={continues || undefined}
      data-start={isFound || undefined}
    >
      {delivery?.state === 'failed' ? (
        <FailedMessage id={id} />
      ) : (
        <div className={styles.line}>
          <div className={styles.bubble} data-kind={(attachment ?? detail)?.kind}>
            <span className="visually-hidden">
              {t('messages.from', { name: delivery ? t('messages.you') : peerName })}
            </span>
            {detail?.kind === 'photo' ? (
              <SentPhoto photo={detail.photo} onOpen={onOpen} />
            ) : detail?.kind === 'offer' && chat ? (
              <OfferCard
                chat={chat}
                offer={{ id, amount: detail.amount, senderId: message.senderId }}
              />
            ) : attachment?.kind === 'voice' ? (
              <VoicePlayer
                {...attachment}
                load={() => sync.loadVoice(attachment.voiceId)}
                withSpeed
              />
            ) : event ? (
              <DealEvent event={event} text={textOf(message, t)} />
            ) : (
              <p dir="auto" className={styles.text}>
                <UserText text={textOf(message, t)} />
              </p>
            )}
            <span className={styles.meta}>
              {message.automatic && <span>{t('messages.automatic')} ·</span>}
              <time dateTime={createdAt}>{clockTime(intl, createdAt)}</time>
              {delivery && <Ticks state={delivery.state} />}
            </span>
          </div>
          {delivery?.state !== 'storing' && (
            <button
              type="button"
              className={styles.options}
              aria-label={t('messages.messageOptions')}
              onClick={() => onOpen({ kind: 'options', message })}
            />
          )}
        </div>
      )}
      {!delivery && !detail && !event && (
        <ScamWarning text={message.content} onReport={() => onOpen({ kind: 'report', message })} />
      )}
    </li>
  );
}

/** Each run of a live query makes new objects, though a message changes only in these ways. */
function isUnchanged(before: Props, after: Props): boolean {
  const shownOf = ({ message, peerName, chat, continues }: Props) => [
    ...[message.id, message.delivery?.state],
    ...[peerName, chat, continues],
  ];
  const now = shownOf(after);
  return shownOf(before).every((value, index) => value === now[index]);
}

export const MessageRow = memo(Row, isUnchanged);

function SentPhoto({ photo, onOpen }: { photo: PhotoData } & Pick<Props, 'onOpen'>) {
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

function FailedMessage({ id }: { id: string }) {
  const entry = useReplica(outbox)?.find((entry) => entry.id === id);
  return (
    <ul className={styles.failed}>{entry && <OutboxItem entry={entry} onLeave={() => {}} />}</ul>
  );
}
