import { useState } from 'react';
import { Form } from '#src/features/forms/form.tsx';
import { Section } from '#src/ui/card.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { useAmountText } from './use-amount.ts';
import { useCreditCall } from './use-credit-call.ts';

export function VoucherForm({ reload }: { reload(): void }) {
  const t = useText();
  const amountText = useAmountText();
  const [code, setCode] = useState('');
  const { formOf } = useCreditCall<{ amount: number }>(({ amount }) => {
    toast.success(t('credit.voucher.added', { amount: amountText(amount) }));
    setCode('');
    reload();
  }, reload);
  return (
    <Section card title={t('credit.voucher.title')}>
      <Form form={formOf('/wallet/redeem', { code })} submitLabel={t('credit.voucher.submit')}>
        <TextField
          label={t('credit.voucher.code')}
          hint={t('credit.voucher.hint')}
          dir="ltr"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
      </Form>
    </Section>
  );
}
