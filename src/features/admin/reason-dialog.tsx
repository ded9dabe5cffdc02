import { type ReactNode, useState } from 'react';
import { NOTE_MAX_LENGTH } from '#domain/limits.ts';
import { MODERATION_REASONS } from '#domain/listings/status-reasons.ts';
import { Radio } from '#src/ui/checkbox.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

interface Props {
  action: string;
  title?: string;
  /** The ad's title, when there is just one. */
  about?: string;
  reasons?: readonly [string, ...string[]];
  children?: ReactNode;
  /** Resolves with whether it was done. If not, the dialog stays, with what was typed. */
  onReason(reason: string): Promise<boolean>;
  onClose(): void;
}

export function ReasonDialog(props: Props) {
  const t = useText();
  const { action, about, children, onReason, onClose } = props;
  const { title = t('admin.reason.title'), reasons = MODERATION_REASONS } = props;
  const [code, setCode] = useState<string>(reasons[0]);
  const [own, setOwn] = useState('');
  const [busy, setBusy] = useState(false);

  async function confirm() {
    setBusy(true);
    if (await onReason(own.trim() || code)) onClose();
    setBusy(false);
  }

  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={title}
      confirmLabel={action}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Stack>
        {about && (
          <strong>
            <bdi>{about}</bdi>
          </strong>
        )}
        {children}
        <div role="radiogroup" aria-label={t('admin.reason.group')}>
          {reasons.map((each) => (
            <Radio
              key={each}
              name="reason"
              label={t(`alerts.reason.${each}`)}
              checked={each === code && !own.trim()}
              onChange={() => {
                setCode(each);
                setOwn('');
              }}
            />
          ))}
        </div>
        <TextField
          label={t('admin.reason.own')}
          hint={t('admin.reason.ownHint')}
          maxLength={NOTE_MAX_LENGTH}
          value={own}
          onChange={(event) => setOwn(event.target.value)}
        />
      </Stack>
    </ConfirmDialog>
  );
}
