import type { ComponentProps, ReactNode } from 'react';
import type { Failure } from '#domain/sync/sync-error.ts';
import { Button, type ButtonLook } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Stack } from '#src/ui/stack.tsx';

interface Props {
  /** What `useForm` gave. */
  form: { busy: boolean; failure?: Failure; props: ComponentProps<'form'> };
  submitLabel: string;
  variant?: ButtonLook['variant'];
  children: ReactNode;
}

export function Form({ form, submitLabel, variant = 'primary', children }: Props) {
  return (
    <form method="post" noValidate {...form.props}>
      <Stack>
        {children}
        {form.failure && <Notice tone="danger">{form.failure.message}</Notice>}
        <Button type="submit" variant={variant} size="large" block busy={form.busy}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}
