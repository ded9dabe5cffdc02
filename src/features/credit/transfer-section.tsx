import { useState } from 'react';
import type { Transfer } from '#domain/credit/credit.ts';
import { Form } from '#src/features/forms/form.tsx';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './credit.module.css';
import { Figures } from './figures.tsx';
import { useAmountText, useTypedAmount } from './use-amount.ts';
import { useCreditCall } from './use-credit-call.ts';

const PATH = '/wallet/transfers';

/** Among Arabic words a browser would reverse the groups of an account number, however it is grouped. */
function inOrder(text: string) {
  return text.split(/([a-z\d][a-z\d .-]*\d)/i).map((part, at) =>
    at % 2 ? (
      <bdi key={at} dir="ltr">
        {part}
      </bdi>
    ) : (
      part
    ),
  );
}

interface Props {
  bankDetails: string;
  transfers: Transfer[];
  reload(): void;
}

export function TransferSection({ bankDetails, transfers, reload }: Props) {
  const t = useText();
  const [isOrdering, setIsOrdering] = useState(false);
  return (
    <Section
      card
      title={t('credit.transfer.title')}
      description={t('credit.transfer.lead')}
      {...oneTap}
    >
      {transfers.map((transfer) => (
        <WaitingTransfer key={transfer.id} {...{ transfer, bankDetails, reload }} />
      ))}
      {isOrdering ? (
        <OrderForm
          onOrdered={() => {
            setIsOrdering(false);
            reload();
          }}
        />
      ) : (
        <Button onClick={() => setIsOrdering(true)}>{t('credit.transfer.order')}</Button>
      )}
    </Section>
  );
}

function OrderForm({ onOrdered }: { onOrdered(): void }) {
  const t = useText();
  const { amount, field } = useTypedAmount();
  const { formOf } = useCreditCall(onOrdered);
  return (
    <Form form={formOf(PATH, { amount })} submitLabel={t('credit.transfer.submit')}>
      <PriceField label={t('credit.amount')} {...field} />
    </Form>
  );
}

function WaitingTransfer(props: Omit<Props, 'transfers'> & { transfer: Transfer }) {
  const { transfer, bankDetails, reload } = props;
  const t = useText();
  const amountText = useAmountText();
  const { busy, failure, send } = useCreditCall(reload, reload);
  return (
    <Stack className={styles.slip}>
      <p>{t('credit.transfer.waiting')}</p>
      <Figures
        facts={[
          [t('credit.amount'), amountText(transfer.amount)],
          [t('credit.reference'), transfer.id],
        ]}
      />
      <p className={styles.bank}>{inOrder(bankDetails)}</p>
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      <Button
        busy={busy}
        onClick={() => send({ method: 'DELETE', path: `${PATH}/${transfer.id}` })}
      >
        {t('credit.transfer.cancel')}
      </Button>
    </Stack>
  );
}
