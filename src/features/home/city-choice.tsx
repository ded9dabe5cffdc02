import type { FacetCount } from '#domain/listings/search-query.ts';
import { findPlace } from '#domain/market/places.ts';
import { rememberCity } from '#src/features/browse/home-city.ts';
import { Select } from '#src/ui/select.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './home-page.module.css';

/** The cities that have ads. The chosen one is listed even when it has none. */
export function CityChoice({ city, counts }: { city: string | undefined; counts: FacetCount[] }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const ids = [...counts.map(({ value }) => value), city ?? ''];
  const places = new Set(ids.flatMap((id) => findPlace(market, id) ?? []));
  const chosen = findPlace(market, city ?? '')?.id ?? city;
  return (
    <Select
      label={t('ui.city')}
      hideLabel
      className={styles.city}
      value={chosen ?? ''}
      onChange={(event) => rememberCity(event.target.value)}
    >
      <option value="">{market.country.everywhere[language]}</option>
      {[...places].map(({ id, names }) => (
        <option key={id} value={id}>
          {names[language]}
        </option>
      ))}
      {city && !findPlace(market, city) && <option>{city}</option>}
    </Select>
  );
}
