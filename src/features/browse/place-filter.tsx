import { LocateFixed } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { FacetCount, SearchQuery } from '#domain/listings/search-query.ts';
import { findPlace, LISTED_CITIES, placeName } from '#domain/market/places.ts';
import { MINUTE_MS, SECOND_MS } from '#domain/timing.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import { FacetSelect } from './facet-select.tsx';
import { FilterForm } from './filter-form.tsx';
import styles from './filters.module.css';
import { TypedCityFilter } from './typed-city-filter.tsx';

const RADII_KM = [10, 30, 50, 100, 200];
const NEAR_ME_KM = 50;
const LOCATING = { timeout: 15 * SECOND_MS, maximumAge: 10 * MINUTE_MS };

function NearMe({ query }: { query: SearchQuery }) {
  const t = useText();
  const [, navigate] = useLocation();
  const [state, setState] = useState<'locating' | 'failed'>();

  function searchAround({ coords }: GeolocationPosition) {
    // To about a kilometre: the address of a search gets shared.
    const near = `${coords.latitude.toFixed(2)},${coords.longitude.toFixed(2)}`;
    const radius = query.radius ?? NEAR_ME_KM;
    setState(undefined);
    navigate(
      browsePath({ ...query, city: undefined, district: undefined, near, radius, sort: undefined }),
    );
  }

  function locate() {
    setState('locating');
    navigator.geolocation.getCurrentPosition(searchAround, () => setState('failed'), LOCATING);
  }

  return (
    <>
      <Button
        icon={LocateFixed}
        busy={state === 'locating'}
        className={styles.needsScript}
        onClick={locate}
      >
        {t('browse.nearMe')}
      </Button>
      {state === 'failed' && <Notice tone="warning">{t('browse.notLocated')}</Notice>}
    </>
  );
}

export function PlaceFilter({ query, counts }: { query: SearchQuery; counts: FacetCount[] }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const withAds = counts.filter(({ value }) => findPlace(market, value));
  // A town without ads is still a centre to search around.
  const others = market.places
    .slice(0, LISTED_CITIES)
    .filter(({ id }) => !withAds.some(({ value }) => value === id));
  return (
    <>
      <FilterForm
        rest={{ ...query, city: undefined, district: undefined, radius: undefined }}
        className={styles.group}
      >
        <FacetSelect
          name="city"
          label={t('browse.city')}
          any={t(query.near ? 'browse.nearMe' : 'browse.everywhere')}
          options={[...withAds, ...others.map(({ id }) => ({ value: id }))]}
          chosen={query.city}
          word={(city) => placeName(market, { city }, language)}
        />
        {(query.city || query.near) && (
          <FacetSelect
            name="radius"
            label={t('browse.radius')}
            any={t(query.city ? 'browse.cityOnly' : 'browse.anyDistance')}
            options={RADII_KM.map((radius) => ({ value: String(radius) }))}
            chosen={query.radius?.toString()}
            word={(radius) => t('browse.within', { radius: Number(radius) })}
          />
        )}
        <NearMe query={query} />
      </FilterForm>
      {market.places.length > LISTED_CITIES && <TypedCityFilter key={query.city} query={query} />}
    </>
  );
}
