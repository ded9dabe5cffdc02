import { useEffect } from 'react';
import { useSearchParams } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import { findCategory } from '#domain/market/categories.ts';
import { pointOf } from '#domain/market/distance.ts';
import type { Market } from '#domain/market/market.ts';
import { findPlace } from '#domain/market/places.ts';
import type { ServerData } from '#src/data/server-data.ts';
import { ListingGrid, ListingGridSkeleton } from '#src/features/ad-cards/listing-grid.tsx';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Page } from '#src/ui/page.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import styles from './browse-page.module.css';
import { categoryLink, narrowerCategories } from './category-filter.tsx';
import { CountsOutdated, useTotalText } from './counts.tsx';
import { FILTERS_ID, FilterSheet } from './filter-sheet.tsx';
import { Filters } from './filters.tsx';
import { FromDeviceNotice } from './from-device-notice.tsx';
import { rememberCity } from './home-city.ts';
import { NoAdsYet } from './no-ads-yet.tsx';
import { NothingFound } from './nothing-found.tsx';
import { Pager, pageParams, RESULTS_ID } from './pager.tsx';
import { readFilters } from './read-filters.ts';
import { SaveSearchButton } from './save-search-button.tsx';
import { SortSelect } from './sort-select.tsx';
import { TypedSearchListener, useTypedSearch } from './typed-search.ts';
import { useFilterWords } from './use-filter-words.ts';
import { useResults } from './use-results.ts';

const resultsPath = (market: Market, params: URLSearchParams) =>
  `/listings?${pageParams(readFilters(market, params), params.get('cursor'))}`;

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
  const cursor = params.get('cursor');
  const { results, isStale, fromDevice, error, reload } = useResults(resultsPath(market, params));
  const [typed, setTyped] = useTypedSearch(params.toString());
  const totalText = useTotalText();
  const { activeFilters, readingsOf } = useFilterWords();
  const active = activeFilters(query);
  const readings = isStale ? [] : readingsOf(query, results?.readings);

  const { q, category, city, sort } = query;
  const chosenCity = findPlace(market, city ?? '')?.id;
  useEffect(() => {
    if (chosenCity) rememberCity(chosenCity);
  }, [chosenCity]);
  const what = q
    ? t('browse.quoted', { q })
    : (findCategory(market, category ?? '')?.names[language] ?? t('browse.title'));
  const place = findPlace(market, city ?? results?.place ?? '')?.names[language];
  const title = city && place ? t('browse.titleIn', { what, place }) : what;
  const total = results && totalText(results.total, results.totalCapped);
  const filters = (
    <TypedSearchListener value={setTyped}>
      <CountsOutdated value={isStale || typed !== undefined}>
        <Filters query={query} results={results} />
      </CountsOutdated>
    </TypedSearchListener>
  );

  function list() {
    if (!results) return error ? <LoadFailure {...{ error, reload }} /> : <ListingGridSkeleton />;
    if (results.data.length > 0) {
      return (
        <ListingGrid
          listings={results.data}
          highlights={results.highlights}
          near={pointOf(query.near ?? '')}
          priority
        />
      );
    }
    if (isStale) return <ListingGridSkeleton />;
    const isWholeSite = !q && active.length === 0 && !cursor && !fromDevice;
    return isWholeSite ? (
      <NoAdsYet />
    ) : (
      <NothingFound query={query} help={results.help} fromDevice={fromDevice} />
    );
  }

  return (
    <Page
      title={title}
      heading="own"
      className={styles.page}
      head={{
        description: t('browse.description', { title }),
        canonical: browsePath({ q, category, city }),
        jsonLd: results && itemListOf(results.data),
      }}
    >
      <div className={styles.top}>
        <div className={styles.words}>
          <h1 id={RESULTS_ID} tabIndex={-1}>
            {title}
          </h1>
          <p role="status">
            {total && place && !city ? t('browse.titleIn', { what: total, place }) : total}
          </p>
        </div>
        <FilterSheet
          activeCount={active.length}
          clearedPath={browsePath({ q, sort })}
          results={isStale ? undefined : results}
          typed={typed}
        >
          {filters}
        </FilterSheet>
        <SortSelect query={query} className={styles.sort} />
        <ChipRow className={styles.chips} {...oneTap}>
          <SaveSearchButton query={query} />
          {[...readings, ...active].map(({ filter, label, without }) => (
            <ChipLink
              key={filter}
              href={browsePath(without)}
              aria-label={t('browse.remove', { label })}
              removable
            >
              <bdi>{label}</bdi>
            </ChipLink>
          ))}
          {narrowerCategories(market, query, results?.facets.category ?? []).map(
            ({ id, names }) => (
              <ChipLink key={id} href={categoryLink(query, id)} className={styles.shortcut}>
                {names[language]}
              </ChipLink>
            ),
          )}
        </ChipRow>
      </div>
      <section id={FILTERS_ID} aria-label={t('browse.filters')} className={styles.column}>
        {filters}
      </section>
      <div className={styles.results} aria-busy={isStale}>
        {results && fromDevice && <FromDeviceNotice {...{ error, reload }} />}
        {list()}
        {!isStale && <Pager {...{ query, cursor }} nextCursor={results?.nextCursor ?? null} />}
      </div>
    </Page>
  );
}
