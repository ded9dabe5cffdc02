import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { pointOf } from '#domain/market/distance.ts';
import { findPlace } from '#domain/market/places.ts';
import { ListingGrid, ListingGridSkeleton } from '#src/features/ad-cards/listing-grid.tsx';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import styles from './browse-page.module.css';
import { categoryLink, narrowerCategories } from './category-filter.tsx';
import { CountsOutdated, useTotalText } from './counts.tsx';
import { FeaturedAds } from './featured-ads.tsx';
import { FILTERS_ID, FilterSheet } from './filter-sheet.tsx';
import { Filters } from './filters.tsx';
import { FromDeviceNotice } from './from-device-notice.tsx';
import { NothingFound } from './nothing-found.tsx';
import { Pager } from './pager.tsx';
import { SaveSearchButton } from './save-search-button.tsx';
import { SortSelect } from './sort-select.tsx';
import { TypedSearchListener, useTypedSearch } from './typed-search.ts';
import { useFilterWords } from './use-filter-words.ts';
import type { useResults } from './use-results.ts';

interface Props {
  query: SearchQuery;
  found: ReturnType<typeof useResults>;
  /** Holds the element with RESULTS_ID, which takes the focus on a new page. */
  heading: ReactNode;
  /** Shown when there is no ad even without words or filters. */
  empty: ReactNode;
}

/** A page of ads with its filters, order and pager, for the whole site or for one shop. */
export function ResultsView({ query, found, heading, empty }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const [params] = useSearchParams();
  const cursor = params.get('cursor');
  const { results, isStale, fromDevice, error, reload } = found;
  const [typed, setTyped] = useTypedSearch(params.toString());
  const totalText = useTotalText();
  const { activeFilters, readingsOf } = useFilterWords();
  const active = activeFilters(query);
  const readings = isStale ? [] : readingsOf(query, results?.readings);

  const { q, city, sort, shop } = query;
  const place = findPlace(market, results?.place ?? '')?.names[language];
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
    const isEverything = !q && active.length === 0 && !cursor && !fromDevice;
    return isEverything ? (
      empty
    ) : (
      <NothingFound query={query} help={results.help} fromDevice={fromDevice} />
    );
  }

  return (
    <div className={styles.view}>
      <div className={styles.top}>
        <div className={styles.words}>
          {heading}
          <p role="status">
            {total && place && !city ? t('browse.titleIn', { what: total, place }) : total}
          </p>
        </div>
        <FilterSheet
          activeCount={active.length}
          clearedPath={browsePath({ q, sort, shop })}
          results={isStale ? undefined : results}
          typed={typed}
        >
          {filters}
        </FilterSheet>
        <SortSelect query={query} className={styles.sort} />
        <ChipRow className={styles.chips} {...oneTap}>
          {!shop && <SaveSearchButton query={query} />}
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
        <FeaturedAds featured={results?.featured} />
        {list()}
        {!isStale && <Pager {...{ query, cursor }} nextCursor={results?.nextCursor ?? null} />}
      </div>
    </div>
  );
}
