import { useId } from 'react';
import { LOCALITY_MAX_LENGTH } from '#domain/limits.ts';
import {
  cityText,
  districtsNamed,
  findPlace,
  resolvePlace,
  searchPlaces,
} from '#domain/market/places.ts';
import { CityField } from '#src/features/forms/city-field.tsx';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import type { AdForm } from './ad-form.ts';
import type { ChangeForm } from './use-ad-draft.ts';

const CITIES_TO_TAP = 8;

interface Props {
  form: AdForm;
  change: ChangeForm;
  errorOf(name: string): string | undefined;
}

/** The city and, once that is known, one of its districts. */
export function PlaceFields({ form, change, errorOf }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const listId = useId();
  const placeOf = (city: string) => findPlace(market, resolvePlace(market, city).city);
  const place = placeOf(form.city);

  /** A district that we know only in other cities does not come along to a new one. */
  function districtIn(city: string): string {
    const homes = districtsNamed(market, form.district).map((spot) => spot.place);
    const next = placeOf(city);
    return next && next !== place && homes.length > 0 && !homes.includes(next) ? '' : form.district;
  }

  const chooseCity = (city: string, district = districtIn(city)) => change({ city, district });

  return (
    <>
      <CityField
        value={form.city}
        optional={form.cityOptional}
        error={errorOf('city')}
        onChange={chooseCity}
      />
      {!form.city && (
        <ChipRow wrap role="group" aria-label={t('sell.cities')}>
          {searchPlaces(market, '')
            .slice(0, CITIES_TO_TAP)
            .map(({ id, names }) => (
              <Chip key={id} onClick={() => chooseCity(cityText(market, id, language))}>
                {names[language]}
              </Chip>
            ))}
        </ChipRow>
      )}
      {(place || form.district) && (
        <TextField
          label={t('listing.district')}
          name="district"
          optional
          list={listId}
          autoComplete="address-level3"
          maxLength={LOCALITY_MAX_LENGTH}
          value={form.district}
          error={errorOf('district')}
          onChange={(event) => change({ district: event.target.value })}
        />
      )}
      <datalist id={listId}>
        {place?.districts.map(({ id, names }) => (
          <option key={id} value={names[language]} />
        ))}
      </datalist>
    </>
  );
}
