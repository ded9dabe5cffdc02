import { ChevronRight, MapPin } from 'lucide-react';
import { Link } from 'wouter';
import type { FacetCount } from '#domain/listings/search-query.ts';
import { categoriesBelow } from '#domain/market/categories.ts';
import { findPlace } from '#domain/market/places.ts';
import type { ServerData } from '#src/data/server-data.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { ListingGrid, ListingGridSkeleton } from '#src/features/ad-cards/listing-grid.tsx';
import { ListingShelf } from '#src/features/ad-cards/listing-shelf.tsx';
import { browsePath } from '#src/features/browse/browse-address.ts';
import { FromDeviceNotice } from '#src/features/browse/from-device-notice.tsx';
import { useHomeCity } from '#src/features/browse/home-city.ts';
import { NoAdsYet } from '#src/features/browse/no-ads-yet.tsx';
import { SearchBox } from '#src/features/browse/search-box.tsx';
import { useResults } from '#src/features/browse/use-results.ts';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { CategoryIcon } from '#src/ui/category-icon.tsx';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { Page } from '#src/ui/page.tsx';
import { useSiteName, useTagline } from '#src/ui/site.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { CityChoice } from './city-choice.tsx';
import styles from './home-page.module.css';

/** Fills whole rows of two, four and five cards. */
const FRESH_ADS = 20;
const CITIES_SHOWN = 10;

const freshPath = (city?: string) =>
  `/listings?limit=${FRESH_ADS}&showcase=true${city ? `&city=${encodeURIComponent(city)}` : ''}`;

export const serverData: ServerData = () => [freshPath()];

function Categories({ city }: { city: string | undefined }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  return (
    <nav aria-label={t('index.categories')} className={styles.categories}>
      {categoriesBelow(market, null).map(({ id, names, icon }) => (
        <Link key={id} href={browsePath({ category: id, city })}>
          <span className={styles.emblem}>
            <CategoryIcon name={icon} size={26} />
          </span>
          {names[language]}
        </Link>
      ))}
    </nav>
  );
}

function Cities({ counts }: { counts: FacetCount[] }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const places = counts
    .flatMap(({ value }) => findPlace(market, value) ?? [])
    .slice(0, CITIES_SHOWN);
  if (places.length < 2) return null;
  return (
    <Section title={t('index.cities')}>
      <ChipRow wrap>
        {places.map(({ id, names }) => (
          <ChipLink key={id} href={browsePath({ city: id })} icon={MapPin}>
            {names[language]}
          </ChipLink>
        ))}
      </ChipRow>
    </Section>
  );
}

export default function HomePage() {
  const t = useText();
  const name = useSiteName();
  const tagline = useTagline();
  const city = useHomeCity();
  const { results, isStale, fromDevice, error, reload } = useResults(freshPath(city));
  const viewed = useDeviceQuery('recentlyViewed');

  function fresh() {
    if (!results) return error ? <LoadFailure {...{ error, reload }} /> : <ListingGridSkeleton />;
    const isEmpty = results.data.length === 0;
    const failure = isEmpty && error && <LoadFailure {...{ error, reload }} />;
    if (isEmpty && !city && !isStale) return failure || <NoAdsYet />;
    return (
      <Section
        title={t('index.fresh')}
        action={<CityChoice city={city} counts={results.facets.city} />}
      >
        {failure || (isEmpty && !isStale && <p>{t('index.noneInCity')}</p>)}
        {fromDevice && !isEmpty && <FromDeviceNotice {...{ error, reload }} />}
        <ListingGrid listings={results.data.slice(0, FRESH_ADS)} priority />
        <ButtonLink href={browsePath({ city: isEmpty ? undefined : city })} className={styles.more}>
          {t('browse.seeAll')}
          <ChevronRight size={20} aria-hidden />
        </ButtonLink>
      </Section>
    );
  }

  return (
    <Page
      title={tagline || t('index.title')}
      heading="own"
      head={{
        description: tagline || t('index.description'),
        jsonLd: (absolute) => ({
          '@context': 'https://schema.org',
          '@type': 'WebSite',
          name,
          url: absolute('/'),
          potentialAction: {
            '@type': 'SearchAction',
            target: `${absolute('/browse')}?q={search_term_string}`,
            'query-input': 'required name=search_term_string',
          },
        }),
      }}
    >
      <div className={styles.opening}>
        <h1>
          <bdi>{tagline || t('index.heading')}</bdi>
        </h1>
        <SearchBox large placeholder={t('index.searchHint')} />
      </div>
      <Categories city={city} />
      {fresh()}
      <Cities counts={results?.facets.city ?? []} />
      <ListingShelf title={t('browse.viewed')} listings={viewed} />
    </Page>
  );
}
