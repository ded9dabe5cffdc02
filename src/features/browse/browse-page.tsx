import { useEffect } from 'react';
import { useSearchParams } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import { findCategory } from '#domain/market/categories.ts';
import { findPlace } from '#domain/market/places.ts';
import type { ServerData } from '#src/data/server-data.ts';
import { useCountVisit } from '#src/data/use-count-visit.ts';
import { Page } from '#src/ui/page.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import { rememberCity } from './home-city.ts';
import { NoAdsYet } from './no-ads-yet.tsx';
import { RESULTS_ID } from './pager.tsx';
import { readFilters } from './read-filters.ts';
import { ResultsView } from './results-view.tsx';
import { resultsPath, useResults } from './use-results.ts';

export const serverData: ServerData = ({ search, market }) => [resultsPath(market, search)];

const itemListOf = (listings: Listing[]) => (absolute: (path: string) => string) => ({
  '@context': 'https://schema.org',
  '@type': 'ItemList',
  itemListElement: listings.map(({ id }, at) => ({
    '@type': 'ListItem',
    position: at + 1,
    url: absolute(`/listings/${id}`),
  })),
});

export default function BrowsePage() {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const [params] = useSearchParams();
  const query = readFilters(market, params);
  const found = useResults(resultsPath(market, params));
  const { results } = found;

  const { q, category, city } = query;
  const chosenCity = findPlace(market, city ?? '')?.id;
  useEffect(() => {
    if (chosenCity) rememberCity(chosenCity);
  }, [chosenCity]);
  useCountVisit({
    category: category ?? results?.facets.mainCategory,
    city: city ?? results?.place,
  });
  const what = q
    ? t('browse.quoted', { q })
    : (findCategory(market, category ?? '')?.names[language] ?? t('browse.title'));
  const place = findPlace(market, city ?? '')?.names[language];
  const title = place ? t('browse.titleIn', { what, place }) : what;

  return (
    <Page
      title={title}
      heading="own"
      head={{
        description: t('browse.description', { title }),
        canonical: browsePath({ q, category, city }),
        jsonLd: results && itemListOf(results.data),
      }}
    >
      <ResultsView
        query={query}
        found={found}
        heading={
          <h1 id={RESULTS_ID} tabIndex={-1}>
            {title}
          </h1>
        }
        empty={<NoAdsYet />}
      />
    </Page>
  );
}
