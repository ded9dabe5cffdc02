import { BellPlus, Heart, History, type LucideIcon, UserPlus } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { isLoaded as isCopyLoaded } from '#src/db/queries/profile.ts';
import { ListingGrid, ListingGridSkeleton } from '#src/features/listing/listing-grid.tsx';
import { useDeviceQuery } from '#src/features/sync/use-device-query.ts';
import { useReplica } from '#src/features/sync/use-replica.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Page } from '#src/ui/page.tsx';
import { Tabs } from '#src/ui/tabs.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { FollowedSellers, SavedSearches } from './saved-lists.tsx';

const TABS = ['ads', 'searches', 'sellers', 'viewed'] as const;
type Tab = (typeof TABS)[number];

const ICONS: Record<Tab, LucideIcon> = {
  ads: Heart,
  searches: BellPlus,
  sellers: UserPlus,
  viewed: History,
};

export default function FavouritesPage() {
  const t = useText();
  const [params, setParams] = useSearchParams();
  const tab = TABS.find((id) => id === params.get('tab')) ?? 'ads';
  const isLoaded = useReplica(isCopyLoaded);
  const lists = {
    ads: useDeviceQuery('favourites')?.map(({ listing }) => listing),
    searches: useDeviceQuery('savedSearches'),
    sellers: useDeviceQuery('follows'),
    viewed: useDeviceQuery('recentlyViewed'),
  };

  function content() {
    if (lists[tab]?.length) {
      if (tab === 'searches') return <SavedSearches searches={lists.searches ?? []} />;
      if (tab === 'sellers') return <FollowedSellers follows={lists.sellers ?? []} />;
      return <ListingGrid listings={lists[tab] ?? []} priority />;
    }
    if (!lists[tab] || !isLoaded) return <ListingGridSkeleton />;
    return (
      <EmptyState
        icon={ICONS[tab]}
        title={t(`favourites.empty.${tab}`)}
        action={
          <ButtonLink href="/browse" variant="primary">
            {t('browse.seeAll')}
          </ButtonLink>
        }
      >
        {t(`favourites.hint.${tab}`)}
      </EmptyState>
    );
  }

  return (
    <Page title={t('headers.favourites')}>
      <Tabs
        label={t('headers.favourites')}
        tabs={TABS.map((id) => ({ id, label: t(`favourites.tab.${id}`) }))}
        value={tab}
        onChange={(id) => setParams({ tab: id }, { replace: true })}
      >
        {content()}
      </Tabs>
    </Page>
  );
}
