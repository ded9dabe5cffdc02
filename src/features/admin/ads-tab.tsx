import { BadgeCheck, EyeOff, PackageSearch, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { wordReason } from '#domain/listings/status-reasons.ts';
import { ListingMarks } from '#src/features/listing/listing-marks.tsx';
import { Button } from '#src/ui/button.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdSummary } from './ad-summary.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { AdminSearch } from './admin-search.tsx';
import { ReasonDialog } from './reason-dialog.tsx';
import { useAdminList } from './use-admin-list.ts';
import { ViewChoice } from './view-choice.tsx';

export function AdsTab() {
  const t = useText();
  const [view, setView] = useState<'online' | 'down'>('online');
  const [q, setQ] = useState('');
  const [takingDown, setTakingDown] = useState<string>();
  const list = useAdminList<Listing>(
    view === 'online' ? `/listings?${new URLSearchParams({ q })}` : '/admin/taken-down',
  );

  const move = (id: string, status: string, reason?: string) =>
    list.act({ method: 'POST', path: `/listings/${id}/status`, body: { status, reason } });
  const verify = ({ id, verified }: Listing) =>
    list.act({ method: 'PATCH', path: `/listings/${id}`, body: { verified: !verified } });

  return (
    <Stack>
      <ViewChoice
        labels={{ online: t('admin.ads.online'), down: t('admin.ads.down') }}
        value={view}
        onChange={setView}
      />
      <div hidden={view !== 'online'}>
        <AdminSearch label={t('admin.ads.search')} onSearch={setQ} />
      </div>
      <AdminListView list={list} icon={PackageSearch} empty={t('admin.ads.empty')}>
        {(listing) => (
          <>
            <AdSummary listing={listing}>
              <ListingMarks className={styles.facts} listing={listing} />
              {listing.statusReason && <p dir="auto">{wordReason(listing.statusReason, t)}</p>}
            </AdSummary>
            {listing.takenDown ? (
              <Button size="small" icon={Undo2} onClick={() => move(listing.id, 'approved')}>
                {t('admin.ads.putBack')}
              </Button>
            ) : (
              <Row>
                <Button size="small" icon={BadgeCheck} onClick={() => verify(listing)}>
                  {t(listing.verified ? 'admin.ads.unverify' : 'admin.ads.verify')}
                </Button>
                <Button size="small" icon={EyeOff} onClick={() => setTakingDown(listing.id)}>
                  {t('admin.ads.takeDown')}
                </Button>
              </Row>
            )}
          </>
        )}
      </AdminListView>
      {takingDown && (
        <ReasonDialog
          action={t('admin.ads.takeDown')}
          onReason={(reason) => move(takingDown, 'deactivated', reason)}
          onClose={() => setTakingDown(undefined)}
        />
      )}
    </Stack>
  );
}
