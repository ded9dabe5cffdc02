import { useState } from 'react';
import type { BulkChange } from '#domain/listings/bulk-change.ts';
import { showFailure } from '#src/data/show-failure.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { oneTapAway } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { changeAds, planFor } from './change-ads.ts';
import styles from './selection-bar.module.css';

interface Props {
  change: BulkChange;
  ads: MyListing[];
  onDone(): void;
  onClose(): void;
}

/** Says how many ads a change will reach, and why it leaves each of the others alone. */
export function BulkDialog({ change, ads, onDone, onClose }: Props) {
  const t = useText();
  // What the user confirms is what they were shown, whatever arrives meanwhile.
  const [{ due, left }] = useState(() => planFor(change, ads));
  const [busy, setBusy] = useState(false);
  const reserved = due.filter((ad) => ad.reserved).length;
  const sold = due.filter(({ status }) => status === 'sold').length;
  const action = t('dashboard.bulk.action', { change, count: due.length });

  function confirm() {
    setBusy(true);
    changeAds(change, due)
      .then(onDone, showFailure)
      .finally(() => setBusy(false));
  }

  return (
    <Dialog
      open
      title={due.length > 0 ? action : t('dashboard.bulk.nothing')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('ui.cancel')}</Button>
          {due.length > 0 && (
            <Button
              {...oneTapAway}
              variant={change === 'delete' ? 'danger' : 'primary'}
              busy={busy}
              onClick={confirm}
            >
              {action}
            </Button>
          )}
        </>
      }
    >
      <Stack>
        {due.length > 0 && <p>{t(`dashboard.bulk.${change}.hint`)}</p>}
        {reserved > 0 && change !== 'renew' && (
          <Notice tone="warning">
            {t('dashboard.bulk.reserved', { change, count: reserved })}
          </Notice>
        )}
        {sold > 0 && change === 'resume' && (
          <Notice tone="warning">{t('dashboard.bulk.relisted', { count: sold })}</Notice>
        )}
        {[...left].map(([why, some]) => (
          <LeftAlone key={why} reason={t(`error.${why}`)} ads={some} />
        ))}
      </Stack>
    </Dialog>
  );
}

function LeftAlone({ reason, ads }: { reason: string; ads: MyListing[] }) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={styles.leftAlone} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>{t('dashboard.bulk.leftAlone', { count: ads.length })}</strong> {reason}
      </summary>
      {isOpen && (
        <ul>
          {ads.map(({ id, title, reference }) => (
            <li key={id}>
              <bdi>{reference ? `${reference} · ${title}` : title}</bdi>
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
