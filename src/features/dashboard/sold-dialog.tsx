import { useState } from 'react';
import { displayName } from '#domain/users/display-name.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { inbox } from '#src/db/queries/inbox.ts';
import { Radio } from '#src/ui/checkbox.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

interface Props {
  listing: { id: string; title: string; reserved: boolean };
  onSold(buyerId: string | null): void;
  onClose(): void;
}

export function SoldDialog({
  listing: { id: listingId, title, reserved },
  onSold,
  onClose,
}: Props) {
  const t = useText();
  const threads = (useReplica(inbox, { listingId }) ?? []).filter(({ peer }) => !peer.deleted);
  const [picked, setPicked] = useState<string | null>();
  const agreed = threads.find(({ offer }) => offer?.status === 'accepted')?.peer.id ?? null;
  const buyerId = picked === undefined ? agreed : picked;
  const endsReservation = reserved && buyerId !== agreed;
  const choices = [
    ...threads.map(({ peer }) => ({ id: peer.id, name: displayName(peer) })),
    { id: null, name: t('dashboard.sold.elsewhere') },
  ];

  return (
    <ConfirmDialog
      open
      title={t('dashboard.sold.question')}
      confirmLabel={t('dashboard.sold.confirm')}
      danger={endsReservation}
      onConfirm={() => onSold(buyerId)}
      onClose={onClose}
    >
      <Stack>
        <div>
          <strong>
            <bdi>{title}</bdi>
          </strong>
          <p>{t('dashboard.sold.hint')}</p>
        </div>
        {threads.length > 0 && (
          <fieldset>
            <legend>{t('dashboard.sold.who')}</legend>
            {choices.map(({ id, name }) => (
              <Radio
                key={id}
                name="buyer"
                label={name}
                checked={id === buyerId}
                onChange={() => setPicked(id)}
              />
            ))}
          </fieldset>
        )}
        {endsReservation && <Notice tone="warning">{t('dashboard.endsReservation')}</Notice>}
      </Stack>
    </ConfirmDialog>
  );
}
