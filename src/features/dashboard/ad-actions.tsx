import {
  ChartColumn,
  Check,
  Megaphone,
  Pause,
  Pencil,
  Play,
  RefreshCw,
  Trash2,
} from 'lucide-react';
import { useState } from 'react';
import { type AdEvent, applies } from '#domain/listings/ad-life.ts';
import { isExpired } from '#domain/listings/bulk-change.ts';
import type { StatusChange } from '#domain/listings/listing-input.ts';
import { expiresSoon } from '#domain/listings/renewal.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { sync } from '#src/data/sync.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Menu, MenuItem, MenuLink } from '#src/ui/menu.tsx';
import { useSite } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './ad-actions.module.css';
import { likelyStatus } from './likely-status.ts';
import { SoldDialog } from './sold-dialog.tsx';
import { StatsCharts } from './stats-charts.tsx';

/** The props of a button that a wide screen shows as its icon alone. */
function action(label: string, className?: string) {
  const children = <span className={styles.label}>{label}</span>;
  return {
    size: 'small',
    title: label,
    className: classNames(styles.action, className),
    children,
  } as const;
}

export function AdActions({ listing }: { listing: MyListing }) {
  const t = useText();
  const { hasPromotion } = useSite();
  const [dialog, setDialog] = useState<'sold' | 'pause' | 'delete' | 'stats'>();
  const close = () => setDialog(undefined);
  const { id, title, onServer, unsent, reserved } = listing;

  const status = likelyStatus(listing);
  const may = (type: AdEvent['type']) => applies(type, { status, takenDown: listing.takenDown });
  const mayRenew = unsent.length === 0 && (isExpired(listing) || expiresSoon(listing, new Date()));

  const renew = () => sync.perform({ type: 'renewListing', payload: { id } }).catch(showFailure);
  const move = (change: StatusChange) =>
    sync.perform({ type: 'setListingStatus', payload: { id, ...change } }).then(close, showFailure);
  const pause = () => move({ status: 'deactivated' });

  async function remove() {
    // What failed would hold the deletion up, and a post that failed left nothing to delete.
    const isStuck = unsent.some(({ delivery }) => delivery.state === 'failed');
    if (isStuck) for (const entry of [...unsent].reverse()) await sync.discard(entry.id);
    if (onServer || !isStuck) await move({ status: 'deleted' });
  }

  return (
    <div className={styles.actions}>
      {mayRenew && (
        <Button
          {...action(t('dashboard.renew'), styles.renew)}
          variant="primary"
          icon={RefreshCw}
          onClick={renew}
        />
      )}
      {may('resume') && !isExpired(listing) && (
        <Button
          {...action(t('dashboard.reactivate'))}
          icon={Play}
          onClick={() => move({ status: 'approved' })}
        />
      )}
      {may('sell') && (
        <Button {...action(t('dashboard.sold'))} icon={Check} onClick={() => setDialog('sold')} />
      )}
      <ButtonLink {...action(t('dashboard.edit'))} icon={Pencil} href={`/listings/${id}/edit`} />
      <Menu label={t('dashboard.moreActions', { title })}>
        {onServer && hasPromotion && (
          <MenuLink href={`/listings/${id}/promote`} icon={Megaphone}>
            {t('dashboard.promote')}
          </MenuLink>
        )}
        {onServer && (
          <MenuItem icon={ChartColumn} onClick={() => setDialog('stats')}>
            {t('dashboard.tab.stats')}
          </MenuItem>
        )}
        {may('pause') && (
          <MenuItem icon={Pause} onClick={reserved ? () => setDialog('pause') : pause}>
            {t('dashboard.pause')}
          </MenuItem>
        )}
        <MenuItem icon={Trash2} danger onClick={() => setDialog('delete')}>
          {t('dashboard.delete')}
        </MenuItem>
      </Menu>

      {dialog === 'sold' && (
        <SoldDialog
          listing={listing}
          onSold={(buyerId) => move({ status: 'sold', buyerId })}
          onClose={close}
        />
      )}
      <Dialog open={dialog === 'stats'} title={title} onClose={close}>
        <StatsCharts listingId={id} />
      </Dialog>
      <ConfirmDialog
        open={dialog === 'pause'}
        danger
        title={t('dashboard.pause.question')}
        confirmLabel={t('dashboard.pause')}
        onConfirm={pause}
        onClose={close}
      >
        <p>{t('dashboard.endsReservation')}</p>
      </ConfirmDialog>
      <ConfirmDialog
        open={dialog === 'delete'}
        danger
        title={t('dashboard.delete.question')}
        confirmLabel={t('dashboard.delete')}
        onConfirm={() => remove().catch(showFailure)}
        onClose={close}
      >
        <p>
          <strong>
            <bdi>{title}</bdi>
          </strong>
        </p>
        <p>{t('dashboard.delete.warning')}</p>
        {reserved && <p>{t('dashboard.endsReservation')}</p>}
      </ConfirmDialog>
    </div>
  );
}
