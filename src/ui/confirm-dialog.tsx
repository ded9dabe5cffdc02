import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { oneTapAway } from './one-tap.ts';
import { useText } from './texts/use-text.ts';

interface Props {
  open: boolean;
  title: string;
  /** Names the act, such as "Delete ad": never "OK". */
  confirmLabel: string;
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmDialog({ confirmLabel, danger, busy, onConfirm, ...dialog }: Props) {
  const t = useText();
  return (
    <Dialog
      {...dialog}
      actions={
        <>
          <Button onClick={dialog.onClose}>{t('ui.cancel')}</Button>
          <Button
            {...oneTapAway}
            variant={danger ? 'danger' : 'primary'}
            busy={busy}
            onClick={onConfirm}
          >
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
