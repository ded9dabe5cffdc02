import { useState } from 'react';
import type { Offer } from '#domain/messages/conversation.ts';
import { type OfferAnswer, whyNoAnswer, whyNoOffer } from '#domain/messages/offer-rules.ts';
import { perform } from '#src/data/perform.ts';
import { Badge } from '#src/ui/badge.tsx';
import { Button } from '#src/ui/button.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Price } from '#src/ui/price.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { type Chat, detailAction, whyClosed } from '../thread/chat.ts';
import styles from './deal.module.css';
import { OfferDialog } from './offer-dialog.tsx';

const TONES = {
  open: 'warning',
  accepted: 'success',
  declined: 'danger',
  withdrawn: 'neutral',
} as const;

interface Props {
  chat: Chat;
  offer: Omit<Offer, 'status'>;
  onAnswered?: () => void;
}

export function OfferCard({ chat, offer, onAnswered }: Props) {
  const t = useText();
  const [dialog, setDialog] = useState<'counter' | 'callOff'>();
  const close = () => setDialog(undefined);
  const finish = () => {
    close();
    onAnswered?.();
  };
  // Only the latest offer has a status. The thread itself tells what became of earlier ones.
  const status = chat.offer?.id === offer.id ? chat.offer.status : undefined;
  const isMine = offer.senderId === chat.userId;
  const { price } = chat.listing;

  const whyNot = (answer: OfferAnswer) => whyNoAnswer(chat, chat.userId, answer);
  const may = (answer: OfferAnswer) =>
    status && !chat.offerPending && !whyNot(answer) && (answer === 'withdrawn' || !whyClosed(chat));
  const give = (answer: OfferAnswer) =>
    perform(detailAction(chat, { kind: 'offer_answer', offerId: offer.id, answer }, t)).then(
      finish,
    );

  return (
    <div className={styles.offer}>
      <div className={styles.offerHead}>
        {isMine ? t('messages.offer.mine') : t('messages.offer.theirs')}
        {status && <Badge tone={TONES[status]}>{t(`messages.offer.status.${status}`)}</Badge>}
      </div>
      <p className={styles.amounts}>
        <Price amount={offer.amount} className={styles.amount} />
        {price !== null && price > offer.amount && (
          <s>
            <Price amount={price} className={styles.asked} />
          </s>
        )}
      </p>
      {status && whyNot('accepted') === 'listing_reserved' && (
        <p className={styles.hint}>{t('messages.offer.reservedElsewhere')}</p>
      )}
      <div className={styles.answers}>
        {may('accepted') && (
          <Button variant="primary" block onClick={() => give('accepted')}>
            {t('messages.offer.accept')}
          </Button>
        )}
        {may('declined') && !whyNoOffer(chat) && (
          <Button size="small" onClick={() => setDialog('counter')}>
            {t('messages.offer.counter')}
          </Button>
        )}
        {may('declined') && (
          <Button size="small" onClick={() => give('declined')}>
            {t('messages.offer.decline')}
          </Button>
        )}
        {may('withdrawn') && (
          <Button
            size="small"
            onClick={() => (status === 'accepted' ? setDialog('callOff') : give('withdrawn'))}
          >
            {t('messages.offer.withdraw')}
          </Button>
        )}
      </div>
      {dialog === 'counter' && <OfferDialog chat={chat} onSent={finish} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'callOff'}
        title={t('messages.offer.callOff.title')}
        confirmLabel={t('messages.offer.withdraw')}
        danger
        onConfirm={() => give('withdrawn')}
        onClose={close}
      >
        <p>{t('messages.offer.callOff.text')}</p>
      </ConfirmDialog>
    </div>
  );
}
