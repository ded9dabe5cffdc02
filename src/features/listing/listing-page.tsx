import { PackageSearch, Search } from 'lucide-react';
import { useParams } from 'wouter';
import type { ServerData } from '#src/data/server-data.ts';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { priceGuidePath } from './fair-price.tsx';
import { ListingView } from './listing-view.tsx';
import { similarPath } from './related-ads.tsx';
import { listingPath, useListing } from './use-listing.ts';

export const serverData: ServerData = ({ params: { id } }) => [
  listingPath(id),
  similarPath(id),
  priceGuidePath(id),
];

export default function ListingPage() {
  const t = useText();
  const { id = '' } = useParams();
  const { listing, error, isGone, fromDevice, reload } = useListing(id);
  if (listing) return <ListingView listing={listing} fromDevice={fromDevice} reload={reload} />;

  if (isGone) {
    const title = t('listing.gone.title');
    return (
      <Page title={title} heading="own" head={{ status: 404, noIndex: true }}>
        <EmptyState
          icon={PackageSearch}
          title={title}
          level={1}
          action={
            <ButtonLink href="/browse" variant="primary" icon={Search}>
              {t('browse.seeAll')}
            </ButtonLink>
          }
        >
          {t('listing.gone.text')}
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page title={t(error ? 'ui.errorPage.notLoaded' : 'ui.loading')} heading="hidden">
      {error ? <LoadFailure error={error} reload={reload} /> : <Spinner />}
    </Page>
  );
}
