import { type FormEvent, useEffect, useId, useRef, useState } from 'react';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { perform } from '#src/data/perform.ts';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { Button } from '#src/ui/button.tsx';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { type Chat, detailAction } from '../thread/chat.ts';
import styles from './deal.module.css';

/** Round amounts a little under the asking price. */
function suggestionsFor(price: number | null): number[] {
  if (!price) return [];
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(price)) - 2);
  const amounts = [0.95, 0.9, 0.8].map((share) => Math.round((price * share) / unit) * unit);
  return [...new Set(amounts)].filter((amount) => amount > 0 && amount < price);
}

interface Props {
  chat: Chat;
  onSent: () => void;
  onClose: () => void;
}

export function OfferDialog({ chat, onSent, onClose }: Props) {
  const t = useText();
  const market = useMarket();
  const priceText = usePriceText();
  const formId = useId();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const [busy, setBusy] = useState(false);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);

  const { price } = chat.listing;
  const read = parsePrice(typed, market.currency);
  const amount = read.kind === 'amount' && read.amount > 0 ? read.amount : undefined;
  const isNoAmount = !amount && !('reason' in read);

  async function submit(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (!amount || busy) return;
    setBusy(true);
    if (await perform(detailAction(chat, { kind: 'offer', amount }, t))) onSent();
    setBusy(false);
  }

  return (
    <Dialog
      open
      title={chat.offer?.status === 'open' ? t('messages.offer.counter') : t('messages.step.offer')}
      onClose={onClose}
      actions={
        <Button type="submit" form={formId} variant="primary" busy={busy}>
          {amount
            ? t('messages.offer.sendAmount', { amount: priceText(amount) })
            : t('messages.offer.send')}
        </Button>
      }
    >
      <form ref={form} id={formId} className={styles.form} onSubmit={submit}>
        <p className={styles.hint}>{t('messages.offer.asking', { price: priceText(price) })}</p>
        <PriceField
          label={t('messages.offer.amount')}
          value={typed}
          showProblem={tried}
          onChange={setTyped}
        >
          {tried && isNoAmount && <Notice tone="danger">{t('messages.offer.noAmount')}</Notice>}
          {read.kind !== 'ambiguous' && (
            <ChipRow wrap>
              {suggestionsFor(price).map((choice) => (
                <Chip key={choice} onClick={() => setTyped(String(choice))}>
                  {priceText(choice)}
                </Chip>
              ))}
            </ChipRow>
          )}
        </PriceField>
        <p className={styles.hint}>{t('messages.offer.promise')}</p>
      </form>
    </Dialog>
  );
}
