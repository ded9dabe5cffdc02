import { Store } from 'lucide-react';
import { useParams, useSearchParams } from 'wouter';
import { shopPath } from '#domain/shops/shop-links.ts';
import type { Storefront } from '#domain/trust/seller.ts';
import type { ServerData } from '#src/data/server-data.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { resultsPath } from '#src/features/browse/use-results.ts';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ReviewList } from './review-list.tsx';
import { ShopHeader, storefrontApiPath } from './shop-header.tsx';
import { inShop, ShopStock } from './shop-stock.tsx';
import { storeOf } from './structured-data.ts';

export const serverData: ServerData = ({ params: { id = '' }, search, market }) => [
  storefrontApiPath(id),
  ...(search.get('tab') === 'reviews' ? [] : [resultsPath(market, inShop(id, search))]),
];

export default function ShopPage() {
  const t = useText();
  const { id = '' } = useParams();
  const [params] = useSearchParams();
  const { body, error, reload } = useRemote<{ data: Storefront }>(storefrontApiPath(id));
  const shop = body?.data;

  if (error?.status === 404) {
    return (
      <Page title={t('shop.gone')} heading="own" head={{ status: 404, noIndex: true }}>
        <EmptyState icon={Store} title={t('shop.gone')} level={1} />
      </Page>
    );
  }
  if (!shop) {
    return (
      <Page title={t(error ? 'ui.errorPage.notLoaded' : 'ui.loading')} heading="hidden">
        {error ? <LoadFailure error={error} reload={reload} /> : <Spinner />}
      </Page>
    );
  }

  const { name, seller } = shop;
  const path = shopPath(shop.handle);
  const picture = shop.cover ?? shop.logo;
  const showsReviews = params.get('tab') === 'reviews';
  return (
    <Page
      title={name}
      heading="own"
      hide={['phoneSearch']}
      head={{
        description: shop.description || t('shop.description', { name }),
        image: picture ?? undefined,
        canonical: path,
        jsonLd: storeOf(shop),
      }}
    >
      <ShopHeader shop={shop} />
      <ChipRow>
        <ChipLink href={path} selected={!showsReviews}>
          {t('seller.ads')}
        </ChipLink>
        <ChipLink href={`${path}?tab=reviews`} selected={showsReviews}>
          {t('seller.reviews', { count: seller.reviewCount })}
        </ChipLink>
      </ChipRow>
      {showsReviews ? (
        <ReviewList seller={{ ...seller, name }} cursor={params.get('cursor')} />
      ) : (
        <ShopStock handle={id} />
      )}
    </Page>
  );
}
