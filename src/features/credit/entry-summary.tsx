import type { ReactNode } from 'react';
import { FormattedDate } from 'react-intl';
import type { Entry } from '#domain/credit/credit.ts';
import { Badge } from '#src/ui/badge.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './credit.module.css';
import { useAmountText } from './use-amount.ts';

export function EntrySummary({ entry, children }: { entry: Entry; children?: ReactNode }) {
  const t = useText();
  const amountText = useAmountText();
  const { kind, amount, listing, reason, refunded, createdAt } = entry;
  return (
    <div className={styles.words}>
      <p className={styles.headline}>
        <strong>{t(`credit.kind.${kind}`)}</strong>
        <strong data-gain={amount > 0}>
          {amount > 0 ? '+' : '−'} <bdi>{amountText(Math.abs(amount))}</bdi>
        </strong>
      </p>
      {listing && <bdi>{listing.title}</bdi>}
      {reason && <bdi>{reason}</bdi>}
      <p className={styles.facts}>
        {children}
        <span>
          <FormattedDate value={createdAt} dateStyle="medium" timeStyle="short" />
        </span>
        {refunded && <Badge>{t('credit.refunded')}</Badge>}
      </p>
    </div>
  );
}
