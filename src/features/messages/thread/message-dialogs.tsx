import { Copy, Flag } from 'lucide-react';
import { useIntl } from 'react-intl';
import type { Photo } from '#domain/photos/photo.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import type { ThreadMessage } from '#src/db/queries/thread.ts';
import { OutboxSheet } from '#src/features/outbox/outbox-sheet.tsx';
import { ReportDialog } from '#src/features/reports/report-dialog.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { MenuItem } from '#src/ui/menu.tsx';
import { Photo as Picture } from '#src/ui/photo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { textOf } from '../wording.ts';
import styles from './message-dialogs.module.css';

export type MessageDialog =
  { kind: 'options' | 'report'; message: ThreadMessage } | { kind: 'photo'; photo: Photo };

interface Props {
  dialog: MessageDialog;
  onOpen: (dialog: MessageDialog | undefined) => void;
}

/** What a message opens. One of these serves the whole list. */
export function MessageDialogs({ dialog, onOpen }: Props) {
  const t = useText();
  const intl = useIntl();
  const outbox = useDeviceQuery('outbox') ?? [];
  const close = () => onOpen(undefined);

  if (dialog.kind === 'photo') {
    return (
      <Dialog open onClose={close} title={t('alerts.phrase.photo')} className={styles.viewer}>
        <Picture
          photo={dialog.photo}
          alt={t('alerts.phrase.photo')}
          sizes="100vw"
          fit="contain"
          priority
          className={styles.photo}
        />
      </Dialog>
    );
  }

  const { message } = dialog;
  if (dialog.kind === 'report') {
    return <ReportDialog subject="message" subjectId={message.id} onClose={close} />;
  }
  if (message.seq === null) return <OutboxSheet open entries={outbox} onClose={close} />;

  const text = textOf(message, t);
  function copy() {
    close();
    navigator.clipboard.writeText(text).then(
      () => toast.success(t('outbox.copied')),
      () => toast.error(t('outbox.notCopied')),
    );
  }
  const sentAt = intl.formatDate(message.createdAt, { dateStyle: 'long', timeStyle: 'short' });
  return (
    <Dialog open onClose={close} title={t('messages.messageOptions')}>
      <blockquote className={styles.quote}>
        <p dir="auto">{text}</p>
        <small>
          {sentAt}
          {message.delivery && ` · ${t(`messages.delivery.${message.delivery.state}`)}`}
        </small>
      </blockquote>
      <div>
        <MenuItem icon={Copy} onClick={copy}>
          {t('outbox.copy')}
        </MenuItem>
        {!message.delivery && (
          <MenuItem icon={Flag} danger onClick={() => onOpen({ kind: 'report', message })}>
            {t('messages.reportMessage')}
          </MenuItem>
        )}
      </div>
    </Dialog>
  );
}
