import { useState } from 'react';
import { NOTE_MAX_LENGTH } from '#domain/limits.ts';
import { Form } from '#src/features/forms/form.tsx';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useTypedAmount } from '../use-amount.ts';
import { useCreditCall } from '../use-credit-call.ts';

/** An admin's call, and what must be typed before it is made. */
export interface Decision {
  action: string;
  about: string;
  path: string;
  body?: object;
  /** Asks for an amount, starting from this text. */
  amount?: string;
  needsReason?: boolean;
}

interface Props {
  decision: Decision;
  /** Called after a refusal too, which means that the screen behind is stale. */
  reload(): unknown;
  onClose(): void;
}

export function DecisionDialog({ decision, reload, onClose }: Props) {
  const t = useText();
  const { action, about, path, body, needsReason } = decision;
  const { amount, field } = useTypedAmount(decision.amount);
  const [reason, setReason] = useState('');
  const { formOf, failure } = useCreditCall(async () => {
    await reload();
    onClose();
  }, reload);
  function giveUp() {
    // A call whose answer was lost may have counted, and the old balance would invite another.
    if (failure) reload();
    onClose();
  }
  return (
    <Dialog open title={action} onClose={giveUp}>
      <Form form={formOf(path, { ...body, amount, reason })} submitLabel={action}>
        <p>{about}</p>
        {decision.amount !== undefined && <PriceField label={t('credit.amount')} {...field} />}
        {needsReason && (
          <TextField
            label={t('credit.reason')}
            hint={t('credit-admin.reasonHint')}
            maxLength={NOTE_MAX_LENGTH}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        )}
      </Form>
    </Dialog>
  );
}
