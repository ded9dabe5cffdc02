import { PackageSearch } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { wordReason } from '#domain/listings/status-reasons.ts';
import type { TakenDownListing } from '#domain/trust/moderation.ts';
import { ListingMarks } from '#src/features/ad-cards/listing-marks.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdChanges } from './ad-changes.tsx';
import { AdDecisions } from './ad-decisions.tsx';
import { AdSummary } from './ad-summary.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { AdminSearch } from './admin-search.tsx';
import { Holds } from './holds.tsx';
import { useAdminList } from './use-admin-list.ts';
import { ViewChoice } from './view-choice.tsx';

export function AdsTab() {
  const t = useText();
  const [view, setView] = useState<'online' | 'down'>('online');
  const [q, setQ] = useState('');
  const list = useAdminList<Listing & Partial<TakenDownListing>>(
    view === 'online'
      ? `/listings?${new URLSearchParams({ q, counted: 'false' })}`
      : '/admin/taken-down',
  );

  return (
    <Stack {...oneTap}>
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
              <Holds holds={listing.holds} />
              <AdChanges listing={listing} beforeEdit={listing.beforeEdit} />
            </AdSummary>
            <AdDecisions listing={listing} act={list.act} />
          </>
        )}
      </AdminListView>
    </Stack>
  );
}
