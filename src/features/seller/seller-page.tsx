import { Store, UserRoundX } from 'lucide-react';
import { useParams, useSearchParams } from 'wouter';
import type { SearchResults } from '#domain/listings/search-query.ts';
import type { Seller } from '#domain/trust/seller.ts';
import { displayName } from '#domain/users/display-name.ts';
import type { ServerData } from '#src/data/server-data.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { ListingGrid, ListingGridSkeleton } from '#src/features/ad-cards/listing-grid.tsx';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ReviewList, reviewsPath } from './review-list.tsx';
import { SellerHeader } from './seller-header.tsx';

const SuspendedAccount = lazyPart(
  () => import('#src/features/admin/suspended-account.tsx').then((m) => m.SuspendedAccount),
  ['admin', 'alerts'],
);

const sellerPath = (id = '') => `/sellers/${encodeURIComponent(id)}`;
const adsQuery = (id = '') => new URLSearchParams({ seller: id });

export const serverData: ServerData = ({ params: { id = '' }, search }) => [
  sellerPath(id),
  search.get('tab') === 'reviews'
    ? reviewsPath(id, search.get('cursor'))
    : `/listings?${adsQuery(id)}`,
];

export default function SellerPage() {
  const t = useText();
  const { id = '' } = useParams();
  const [params] = useSearchParams();
  const { body, error, reload } = useRemote<{ data: Seller }>(sellerPath(id));
  const seller = body?.data;

  if (error?.status === 404) {
    return (
      <Page title={t('seller.gone')} heading="own" head={{ status: 404, noIndex: true }}>
        <EmptyState icon={UserRoundX} title={t('seller.gone')} level={1} />
      </Page>
    );
  }
  if (!seller) {
    return (
      <Page title={t(error ? 'ui.errorPage.notLoaded' : 'ui.loading')} heading="hidden">
        {error ? <LoadFailure error={error} reload={reload} /> : <Spinner />}
      </Page>
    );
  }

  const showsReviews = params.get('tab') === 'reviews';
  return (
    <Page title={displayName(seller)} heading="own" head={{ canonical: sellerPath(id) }}>
      <SellerHeader seller={seller} />
      <ChipRow>
        <ChipLink href={sellerPath(id)} selected={!showsReviews}>
          {t('seller.ads')}
        </ChipLink>
        <ChipLink href={`${sellerPath(id)}?tab=reviews`} selected={showsReviews}>
          {t('seller.reviews', { count: seller.reviewCount })}
        </ChipLink>
      </ChipRow>
      {showsReviews ? (
        <ReviewList seller={seller} cursor={params.get('cursor')} />
      ) : seller.suspension ? (
        <SuspendedAccount seller={seller} onChange={reload} />
      ) : (
        <SellerAds id={id} />
      )}
    </Page>
  );
}

function SellerAds({ id }: { id: string }) {
  const t = useText();
  const { body, error, fromDevice, reload } = useRemote<SearchResults>(`/listings?${adsQuery(id)}`);
  // That the device holds none of their ads does not mean that they have none.
  if (!body || (fromDevice && body.data.length === 0)) {
    return error ? <LoadFailure error={error} reload={reload} /> : <ListingGridSkeleton />;
  }
  if (body.data.length === 0) return <EmptyState icon={Store} title={t('seller.noAds')} />;
  return (
    <>
      <h2 className="visually-hidden">{t('seller.ads')}</h2>
      <ListingGrid listings={body.data} priority />
      {body.nextCursor && (
        <ButtonLink href={`/browse?${adsQuery(id)}`}>{t('seller.allAds')}</ButtonLink>
      )}
    </>
  );
}
