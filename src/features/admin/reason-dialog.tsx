import { useState } from 'react';
import { NOTE_MAX_LENGTH } from '#domain/limits.ts';
import { MODERATION_REASONS } from '#domain/listings/status-reasons.ts';
import { Radio } from '#src/ui/checkbox.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

interface Props {
  action: string;
  /** The ad's title, when there is just one. */
  about?: string;
  /** Resolves with whether it was done. If not, the dialog stays, with what was typed. */
  onReason(reason: string): Promise<boolean>;
  onClose(): void;
}

export function ReasonDialog({ action, about, onReason, onClose }: Props) {
  const t = useText();
  const [code, setCode] = useState<string>(MODERATION_REASONS[0]);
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
      title={t('admin.reason.title')}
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
        <div role="radiogroup" aria-label={t('admin.reason.title')}>
          {MODERATION_REASONS.map((each) => (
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
