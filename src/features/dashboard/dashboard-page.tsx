import { Building2, Plus, Store } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { useReplica } from '#src/data/use-replica.ts';
import { type MyListing, myListings } from '#src/db/queries/my-listings.ts';
import { onceKnown } from '#src/db/queries/profile.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { Page } from '#src/ui/page.tsx';
import { Select } from '#src/ui/select.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { Tabs } from '#src/ui/tabs.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { SavedNotice } from './saved-notice.tsx';
import { StatsCharts } from './stats-charts.tsx';
import { FEW_ADS, StockTable } from './table/stock-table.tsx';

const CsvPanel = lazyPart(
  () => import('#src/features/csv/csv-panel.tsx').then((m) => m.CsvPanel),
  ['csv'],
);

const TABS = ['ads', 'stats', 'csv'] as const;

const knownListings = onceKnown(myListings);

export default function DashboardPage() {
  const t = useText();
  const [params, setParams] = useSearchParams();
  const tab = TABS.find((id) => id === params.get('tab')) ?? 'ads';
  const listings = useReplica(knownListings);
  const saved = listings?.find(({ id }) => id === params.get('saved'));
  const isShop = (listings?.length ?? 0) > FEW_ADS;
  const myShop = (
    <ButtonLink href="/my-shop" size="small" icon={Building2}>
      {t('headers.myShop')}
    </ButtonLink>
  );

  return (
    <Page title={t('dashboard.title')} actions={isShop && myShop}>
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
  if (listings.length > 0) return <StockTable listings={listings} />;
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
