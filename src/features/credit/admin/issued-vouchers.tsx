import { Download } from 'lucide-react';
import { useState } from 'react';
import type { IssuedBatch } from '#domain/credit/credit.ts';
import { BYTE_ORDER_MARK, csvLine } from '#domain/csv/spreadsheet-text.ts';
import { saveFile } from '#src/data/request.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useSiteName } from '#src/ui/site.ts';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from '../credit.module.css';
import { PrintButton } from '../print-button.tsx';
import { useAmountText } from '../use-amount.ts';

function download({ id, amount, vouchers }: IssuedBatch) {
  const rows = vouchers.map(({ serial, code }) => [serial, code, amount]);
  const lines = [['serial', 'code', 'amount'], ...rows].map(csvLine);
  saveFile(new File([BYTE_ORDER_MARK, ...lines], `vouchers-${id}.csv`, { type: 'text/csv' }));
}

export function IssuedVouchers({ batch, onDone }: { batch: IssuedBatch; onDone(): void }) {
  const t = useText();
  const site = useSiteName();
  const amountText = useAmountText();
  const [isLeaving, setIsLeaving] = useState(false);
  const sheet = (
    <ul className={styles.vouchers}>
      {batch.vouchers.map(({ serial, code }) => (
        <li key={serial} className={styles.words}>
          <p className={styles.headline}>
            <strong>{site}</strong>
            <strong>{amountText(batch.amount)}</strong>
          </p>
          <code dir="ltr">{code}</code>
          <p className={styles.facts}>
            {t('credit-admin.voucher.how')}
            <bdi>{location.host}/wallet</bdi>
          </p>
          <p className={styles.facts}>
            {t('credit-admin.voucher.serial')}
            <bdi>{serial}</bdi>
          </p>
        </li>
      ))}
    </ul>
  );
  return (
    <Section card title={t('credit-admin.issued')}>
      <Notice tone="warning">{t('credit-admin.issued.once')}</Notice>
      <Row>
        <PrintButton>{sheet}</PrintButton>
        <Button icon={Download} onClick={() => download(batch)}>
          {t('credit-admin.issued.download')}
        </Button>
        <Button onClick={() => setIsLeaving(true)}>{t('credit-admin.issued.done')}</Button>
      </Row>
      {sheet}
      <ConfirmDialog
        open={isLeaving}
        title={t('credit-admin.issued')}
        confirmLabel={t('credit-admin.issued.done')}
        onConfirm={onDone}
        onClose={() => setIsLeaving(false)}
      >
        <p>{t('credit-admin.issued.once')}</p>
      </ConfirmDialog>
    </Section>
  );
}
