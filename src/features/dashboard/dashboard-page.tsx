import { Plus, Store } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import type { ListingStatus } from '#domain/listings/listing-status.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { type MyListing, myListings } from '#src/db/queries/my-listings.ts';
import { onceKnown } from '#src/db/queries/profile.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Page } from '#src/ui/page.tsx';
import { Select } from '#src/ui/select.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { Tabs } from '#src/ui/tabs.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdRow } from './ad-row.tsx';
import styles from './dashboard.module.css';
import { SavedNotice } from './saved-notice.tsx';
import { StatsCharts } from './stats-charts.tsx';

const CsvPanel = lazyPart(
  () => import('#src/features/csv/csv-panel.tsx').then((m) => m.CsvPanel),
  ['csv'],
);

const TABS = ['ads', 'stats', 'csv'] as const;
const STATUSES = ['approved', 'pending', 'rejected', 'deactivated', 'sold'] as const;

const soldLast = (a: MyListing, b: MyListing) =>
  Number(a.status === 'sold') - Number(b.status === 'sold');

const knownListings = onceKnown(myListings);

export default function DashboardPage() {
  const t = useText();
  const [params, setParams] = useSearchParams();
  const tab = TABS.find((id) => id === params.get('tab')) ?? 'ads';
  const listings = useReplica(knownListings);
  const saved = listings?.find(({ id }) => id === params.get('saved'));

  return (
    <Page title={t('dashboard.title')} width="medium">
      {saved && <SavedNotice listing={saved} />}
      <Tabs
        label={t('dashboard.title')}
        tabs={TABS.map((id) => ({ id, label: t(`dashboard.tab.${id}`) }))}
        value={tab}
        onChange={(id) => setParams({ tab: id }, { replace: true })}
      >
        {tab === 'ads' && (listings ? <MyAds listings={listings} /> : <Spinner />)}
        {tab === 'stats' && <MyStats listings={listings ?? []} />}
        {tab === 'csv' && <CsvPanel />}
      </Tabs>
    </Page>
  );
}

function MyStats({ listings }: { listings: MyListing[] }) {
  const t = useText();
  const [listingId, setListingId] = useState('');
  return (
    <Stack>
      <Select
        label={t('dashboard.stats.of')}
        value={listingId}
        onChange={({ target }) => setListingId(target.value)}
      >
        <option value="">{t('dashboard.stats.all')}</option>
        {listings
          .filter(({ onServer }) => onServer)
          .map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
      </Select>
      <StatsCharts listingId={listingId} />
    </Stack>
  );
}

function MyAds({ listings }: { listings: MyListing[] }) {
  const t = useText();
  const [wanted, setWanted] = useState<ListingStatus>();
  const [limit, setLimit] = useState(LISTINGS_PER_PAGE);
  const withStatus = (status: ListingStatus) => listings.filter((ad) => ad.status === status);
  const statuses = STATUSES.filter((status) => withStatus(status).length > 0);
  const status = statuses.find((present) => present === wanted);
  const shown = status ? withStatus(status) : [...listings].sort(soldLast);

  if (listings.length === 0) {
    const post = (
      <ButtonLink href="/sell" variant="primary" icon={Plus}>
        {t('sell.title')}
      </ButtonLink>
    );
    return (
      <EmptyState icon={Store} title={t('dashboard.empty')} action={post}>
        {t('dashboard.empty.hint')}
      </EmptyState>
    );
  }

  return (
    <Stack>
      <ChipRow>
        <Chip selected={!status} onClick={() => setWanted(undefined)}>
          {t('dashboard.filter.all', { count: listings.length })}
        </Chip>
        {statuses.map((each) => (
          <Chip key={each} selected={each === status} onClick={() => setWanted(each)}>
            {t(`dashboard.filter.${each}`, { count: withStatus(each).length })}
          </Chip>
        ))}
      </ChipRow>
      <ul className={styles.ads} {...oneTap}>
        {shown.slice(0, limit).map((listing) => (
          <AdRow key={listing.id} listing={listing} />
        ))}
      </ul>
      {shown.length > limit && (
        <Button onClick={() => setLimit(limit + LISTINGS_PER_PAGE)}>{t('dashboard.more')}</Button>
      )}
    </Stack>
  );
}
