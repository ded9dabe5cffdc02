import { Ticket } from 'lucide-react';
import { useState } from 'react';
import { BATCH_LABEL_MAX_LENGTH, type Batch, type IssuedBatch } from '#domain/credit/credit.ts';
import { readNumber } from '#domain/prices/read-number.ts';
import { fold } from '#domain/text/fold.ts';
import { AdminListView } from '#src/features/admin/admin-list-view.tsx';
import { useAdminList } from '#src/features/admin/use-admin-list.ts';
import { Form } from '#src/features/forms/form.tsx';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import styles from '../credit.module.css';
import { useAmountText, useTypedAmount } from '../use-amount.ts';
import { useCreditCall } from '../use-credit-call.ts';
import { type Decision, DecisionDialog } from './decision-dialog.tsx';
import { IssuedVouchers } from './issued-vouchers.tsx';
import { useIssuedBatch } from './use-issued-batch.ts';

const PATH = '/admin/credit/batches';

export function VouchersTab() {
  const t = useText();
  const amountText = useAmountText();
  const list = useAdminList<Batch>(PATH);
  const { issued, setIssued } = useIssuedBatch();
  const isCancelled = list.items?.some(({ id, cancelled }) => cancelled && id === issued?.id);
  const [decision, setDecision] = useState<Decision>();
  const cancel = ({ id, count, redeemed }: Batch) =>
    setDecision({
      action: t('credit-admin.batch.cancel'),
      about: t('credit-admin.batch.cancelHint', { id, left: count - redeemed }),
      path: `${PATH}/${id}/cancel`,
    });
  function show(batch: IssuedBatch) {
    setIssued(batch);
    void list.reload();
  }

  return (
    <Stack {...oneTap}>
      {issued && !isCancelled ? (
        <IssuedVouchers batch={issued} onDone={() => setIssued(undefined)} />
      ) : (
        <BatchForm onIssued={show} />
      )}
      <AdminListView list={list} icon={Ticket} empty={t('credit-admin.batch.empty')}>
        {(batch) => (
          <>
            <div className={styles.words}>
              <p className={styles.headline}>
                <strong>
                  <bdi>{batch.label || batch.id}</bdi>
                </strong>
                <bdi>{amountText(batch.amount)}</bdi>
              </p>
              <p className={styles.facts}>
                {batch.label && <bdi>{batch.id}</bdi>}
                <span>
                  {t('credit-admin.batch.used', { used: batch.redeemed, count: batch.count })}
                </span>
                <TimeAgo date={batch.createdAt} />
                {batch.cancelled && <Badge tone="danger">{t('credit-admin.cancelled')}</Badge>}
              </p>
            </div>
            {!batch.cancelled && batch.redeemed < batch.count && (
              <Button size="small" onClick={() => cancel(batch)}>
                {t('credit-admin.batch.cancel')}
              </Button>
            )}
          </>
        )}
      </AdminListView>
      {decision && (
        <DecisionDialog
          decision={decision}
          reload={list.reload}
          onClose={() => setDecision(undefined)}
        />
      )}
    </Stack>
  );
}

function BatchForm({ onIssued }: { onIssued(batch: IssuedBatch): void }) {
  const t = useText();
  const { amount, field } = useTypedAmount();
  const [count, setCount] = useState('10');
  const [label, setLabel] = useState('');
  const { formOf } = useCreditCall(onIssued);
  const body = { amount, count: readNumber(fold(count)) ?? null, label };
  return (
    <Section card title={t('credit-admin.batch.new')}>
      <Form form={formOf(PATH, body)} submitLabel={t('credit-admin.batch.submit')}>
        <PriceField label={t('credit-admin.batch.amount')} {...field} />
        <TextField
          label={t('credit-admin.batch.count')}
          inputMode="numeric"
          value={count}
          onChange={({ target }) => setCount(target.value)}
        />
        <TextField
          label={t('credit-admin.batch.label')}
          hint={t('credit-admin.batch.labelHint')}
          optional
          maxLength={BATCH_LABEL_MAX_LENGTH}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
      </Form>
    </Section>
  );
}
