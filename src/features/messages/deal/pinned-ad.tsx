import { useState } from 'react';
import { Link } from 'wouter';
import { hasPublicPage } from '#domain/listings/listing-status.ts';
import { whyNoOffer } from '#domain/messages/offer-rules.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { Price } from '#src/ui/price.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { type Chat, whyClosed } from '../thread/chat.ts';
import styles from './deal.module.css';
import { ListingBadge } from './listing-badge.tsx';
import { MarkSoldDialog, maySell } from './mark-sold-dialog.tsx';
import { OfferCard } from './offer-card.tsx';
import { OfferDialog } from './offer-dialog.tsx';

/** The one step that takes the deal further. */
function nextStep(chat: Chat) {
  const status = chat.offer?.status;
  if (status === 'accepted' && maySell(chat)) return 'sell';
  if (chat.listing.status !== 'approved') return undefined;
  if (status === 'open' || status === 'accepted') return 'view';
  return whyNoOffer(chat) || whyClosed(chat) ? undefined : 'offer';
}

export function PinnedAd({ chat, onSend }: { chat: Chat; onSend: () => void }) {
  const t = useText();
  const [dialog, setDialog] = useState<ReturnType<typeof nextStep>>();
  const close = () => setDialog(undefined);
  const finish = () => {
    close();
    onSend();
  };
  const { listing, offer } = chat;
  const step = nextStep(chat);
  const summary = (
    <>
      <Photo photo={listing.photo} alt="" sizes="44px" className={styles.photo} />
      <bdi className={styles.title}>
        <UserText text={listing.title} />
      </bdi>
      <span className={styles.facts}>
        <Price amount={listing.price} />
        <ListingBadge listing={listing} />
      </span>
    </>
  );
  return (
    <div className={styles.pinned}>
      {hasPublicPage(listing.status) ? (
        <Link href={`/listings/${listing.id}`} className={styles.ad}>
          {summary}
        </Link>
      ) : (
        <div className={styles.ad}>{summary}</div>
      )}
      {step && (
        <Button
          size="small"
          variant={step === 'sell' ? 'primary' : 'secondary'}
          onClick={() => setDialog(step)}
        >
          {t(`messages.step.${step}`)}
        </Button>
      )}
      {dialog === 'offer' && <OfferDialog chat={chat} onSent={finish} onClose={close} />}
      {dialog === 'sell' && <MarkSoldDialog chat={chat} onClose={close} />}
      <Dialog open={dialog === 'view'} title={t('messages.offer.latest')} onClose={close}>
        {offer && <OfferCard chat={chat} offer={offer} onAnswered={finish} />}
      </Dialog>
    </div>
  );
}
