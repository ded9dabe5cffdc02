import type { ReactNode } from 'react';
import { useConnection } from '#src/data/use-connection.ts';
import { Form } from '#src/features/forms/form.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import type { ShopFormState } from './use-shop-form.ts';

interface Props {
  form: ShopFormState;
  submitLabel: string;
  children: ReactNode;
}

/** The fields, then what became of the last save. */
export function ShopForm({ form, submitLabel, children }: Props) {
  const t = useText();
  const { online } = useConnection();
  const { props, state, refusal, isWaiting } = form;
  const isSaved = state === 'saved' && !refusal;
  const busy = state === 'storing' || (isSaved && isWaiting && online);
  return (
    <Form form={{ props, busy, failure: refusal }} submitLabel={submitLabel}>
      {children}
      {isSaved && !isWaiting && <Notice tone="success">{t('my-shop.saved')}</Notice>}
      {isWaiting && !online && <Notice tone="neutral">{t('my-shop.waiting')}</Notice>}
    </Form>
  );
}
