import { type FormEvent, type ReactNode, useId, useState } from 'react';
import type { Action } from '#domain/sync/actions.ts';
import { perform } from '#src/data/perform.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import type { Chat } from '../thread/chat.ts';
import styles from './meeting.module.css';

export interface SendingProps {
  chat: Chat;
  onSent: () => void;
  onClose: () => void;
}

interface Props extends Omit<SendingProps, 'chat'> {
  title: string;
  /** Gives nothing, and shows why, while the form cannot be sent. */
  compose: () => Action | undefined;
  children: ReactNode;
}

/** A form that sends one message. */
export function SendingDialog({ title, compose, onSent, onClose, children }: Props) {
  const t = useText();
  const formId = useId();
  const [busy, setBusy] = useState(false);

  async function submit(event: FormEvent) {
    event.preventDefault();
    const action = !busy && compose();
    if (!action) return;
    setBusy(true);
    if (await perform(action)) onSent();
    setBusy(false);
  }

  const send = (
    <Button type="submit" form={formId} variant="primary" busy={busy}>
      {t('messages.send')}
    </Button>
  );
  return (
    <Dialog open title={title} onClose={onClose} actions={send}>
      <form id={formId} className={styles.form} noValidate onSubmit={submit}>
        {children}
      </form>
    </Dialog>
  );
}
