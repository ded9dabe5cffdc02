import { useState } from 'react';
import { PROMOTION_KINDS, type PromotionOffer, type Purchase } from '#domain/credit/promotion.ts';
import { PROMOTION_DAYS } from '#domain/limits.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import styles from './credit.module.css';
import { Figures } from './figures.tsx';
import { useAmountText } from './use-amount.ts';
import { useCreditCall } from './use-credit-call.ts';

interface Props {
  /** Where a purchase is posted. */
  path: string;
  offer: PromotionOffer;
  reload(): void;
}

export function PromotionChoices({ path, offer, reload }: Props) {
  const t = useText();
  const amountText = useAmountText();
  const { online } = useConnection();
  const { prices, balance, bought, promotions } = offer;
  // What the seller agrees to is fixed when the dialog opens, and the server charges nothing else.
  const [purchase, setPurchase] = useState<Required<Purchase>>();
  function finish() {
    setPurchase(undefined);
    reload();
  }
  const { busy, failure, send } = useCreditCall<Purchase>(({ kind }) => {
    toast.success(t(`credit.${kind}.done`));
    finish();
  }, finish);
  const refusal = failure && <Notice tone="danger">{failure.message}</Notice>;
  const isFeatured = promotions.some(({ kind, state }) => kind === 'featured' && state !== 'ended');

  return (
    <Stack {...oneTap}>
      {!purchase && refusal}
      {PROMOTION_KINDS.map((kind) => {
        const price = prices[kind];
        if (price === null) return null;
        const isRunning = kind === 'featured' && isFeatured;
        return (
          <Section
            key={kind}
            card
            title={t(`credit.kind.${kind}`)}
            description={t(`credit.${kind}.lead`, { days: PROMOTION_DAYS })}
          >
            {isRunning ? (
              <Notice tone="success">{t('credit.featured.done')}</Notice>
            ) : (
              <Button
                variant="primary"
                disabled={!online || price > balance}
                onClick={() => setPurchase({ kind, price, bought })}
              >
                {t(`credit.${kind}.buy`, { price: amountText(price) })}
              </Button>
            )}
            {!isRunning && price > balance && (
              <p className={styles.facts}>
                {t('credit.lacking', { amount: amountText(price - balance) })}
              </p>
            )}
          </Section>
        );
      })}
      {purchase && (
        <ConfirmDialog
          open
          busy={busy}
          title={t(`credit.kind.${purchase.kind}`)}
          confirmLabel={t('credit.pay', { price: amountText(purchase.price) })}
          onConfirm={() => send({ method: 'POST', path, body: purchase })}
          onClose={finish}
        >
          <Stack>
            <Figures
              lines
              facts={[
                [t('credit.receipt.ad'), offer.title],
                [t('credit.price'), amountText(purchase.price)],
                [t('credit.balanceAfter'), amountText(Math.max(0, balance - purchase.price))],
              ]}
            />
            {refusal}
          </Stack>
        </ConfirmDialog>
      )}
    </Stack>
  );
}
