import { useId, useState } from 'react';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { searchPlaces } from '#domain/market/places.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { FilterForm } from './filter-form.tsx';
import styles from './filters.module.css';

const CITIES_OFFERED = 20;

/** For a site with more cities than a list can hold. */
export function TypedCityFilter({ query }: { query: SearchQuery }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const listId = useId();
  const [typed, setTyped] = useState('');
  return (
    <FilterForm rest={query} className={styles.group}>
      <TextField
        label={t('listing.otherCity')}
        name="typedCity"
        type="text"
        list={listId}
        autoComplete="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <datalist id={listId}>
        {(typed ? searchPlaces(market, typed).slice(0, CITIES_OFFERED) : []).map(
          ({ id, names }) => (
            <option key={id} value={names[language]} />
          ),
        )}
      </datalist>
    </FilterForm>
  );
}
