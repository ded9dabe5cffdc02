import { Search, Store } from 'lucide-react';
import type { FormEvent } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';
import { browsePath } from '#src/features/browse/browse-address.ts';
import { HiddenFields } from '#src/features/browse/hidden-fields.tsx';
import { RESULTS_ID } from '#src/features/browse/pager.tsx';
import { readFilters } from '#src/features/browse/read-filters.ts';
import { ResultsView } from '#src/features/browse/results-view.tsx';
import { resultsPath, useResults } from '#src/features/browse/use-results.ts';
import { IconButton } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { typedInField } from '#src/ui/typed-text.ts';
import { useMarket } from '#src/ui/use-market.ts';

export function inShop(handle: string, params: URLSearchParams): URLSearchParams {
  const scoped = new URLSearchParams(params);
  scoped.set('shop', handle.toLowerCase());
  return scoped;
}

export function ShopStock({ handle }: { handle: string }) {
  const t = useText();
  const market = useMarket();
  const params = inShop(handle, useSearchParams()[0]);
  const query = readFilters(market, params);
  const found = useResults(resultsPath(market, params));
  return (
    <>
      <StockSearch query={query} />
      <ResultsView
        query={query}
        found={found}
        heading={
          <h2 id={RESULTS_ID} tabIndex={-1}>
            {query.q ? t('browse.quoted', { q: query.q }) : t('seller.ads')}
          </h2>
        }
        empty={<EmptyState icon={Store} title={t('seller.noAds')} />}
      />
    </>
  );
}

function StockSearch({ query }: { query: SearchQuery }) {
  const t = useText();
  const [, navigate] = useLocation();

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const q = typedInField(String(new FormData(event.currentTarget).get('q'))).trim();
    navigate(browsePath({ ...query, q }));
  }

  return (
    <search aria-label={t('shop.search')}>
      <form action={browsePath({ shop: query.shop })} onSubmit={submit}>
        <HiddenFields params={searchParamsOf({ ...query, q: undefined, shop: undefined })} />
        <TextField
          key={query.q}
          type="search"
          name="q"
          label={t('shop.search')}
          hideLabel
          placeholder={t('shop.search')}
          defaultValue={query.q}
          enterKeyHint="search"
          maxLength={QUERY_MAX_LENGTH}
          end={<IconButton type="submit" icon={Search} label={t('shop.search')} />}
        />
      </form>
    </search>
  );
}
