import { BellPlus, Heart, History, type LucideIcon, UserPlus } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { favourites, follows, savedSearches } from '#src/db/queries/collections.ts';
import { onceKnown } from '#src/db/queries/profile.ts';
import { ListingGrid, ListingGridSkeleton } from '#src/features/ad-cards/listing-grid.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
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

const [knownFavourites, knownSearches, knownFollows] = [
  onceKnown(favourites),
  onceKnown(savedSearches),
  onceKnown(follows),
];

export default function FavouritesPage() {
  const t = useText();
  const [params, setParams] = useSearchParams();
  const tab = TABS.find((id) => id === params.get('tab')) ?? 'ads';
  const lists = {
    ads: useReplica(knownFavourites)?.map(({ listing }) => listing),
    searches: useReplica(knownSearches),
    sellers: useReplica(knownFollows),
    viewed: useDeviceQuery('recentlyViewed'),
  };

  function content() {
    if (lists[tab]?.length) {
      if (tab === 'searches') return <SavedSearches searches={lists.searches ?? []} />;
      if (tab === 'sellers') return <FollowedSellers follows={lists.sellers ?? []} />;
      return <ListingGrid listings={lists[tab] ?? []} priority />;
    }
    if (!lists[tab]) return <ListingGridSkeleton />;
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
        <div {...oneTap}>{content()}</div>
      </Tabs>
    </Page>
  );
}
