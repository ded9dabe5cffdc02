import { memo } from 'react';
import { useIntl } from 'react-intl';
import { useReplica } from '#src/data/use-replica.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { OutboxItem } from '#src/features/outbox/outbox-item.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { clockTime } from '../days.ts';
import { dealEventOf } from '../deal/deal-event.tsx';
import { Ticks } from '../ticks.tsx';
import { textOf } from '../wording.ts';
import { type BodyProps, MessageBody } from './message-body.tsx';
import styles from './message-row.module.css';
import { ScamWarning } from './scam-warning.tsx';

interface Props extends BodyProps {
  peerName: string;
  /** It closely follows a message from the same person. */
  continues: boolean;
  isFound: boolean;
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
            <MessageBody {...{ message, chat, onOpen }} />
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
        <ScamWarning
          text={textOf(message, t)}
          onReport={() => onOpen({ kind: 'report', message })}
        />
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

function FailedMessage({ id }: { id: string }) {
  const entry = useReplica(outbox)?.find((entry) => entry.id === id);
  return (
    <ul className={styles.failed}>{entry && <OutboxItem entry={entry} onLeave={() => {}} />}</ul>
  );
}
