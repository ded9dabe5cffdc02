import { MapPin } from 'lucide-react';
import { useId } from 'react';
import { LOCALITY_MAX_LENGTH } from '#domain/limits.ts';
import {
  cityText,
  LISTED_CITIES,
  OTHER_PLACE,
  placeName,
  placesNamed,
  resolvePlace,
  searchPlaces,
  searchSpots,
} from '#domain/market/places.ts';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { useSettled } from './use-settled.ts';

const MOST_OFFERS = 4;
const SHORTEST_OFFERED = 3;

interface Props {
  value: string;
  error?: string;
  optional?: boolean;
  /** `district` comes with a city that was chosen by the name of one of its districts. */
  onChange(typed: string, district?: string): void;
}

/** Offers the towns and districts that we know, and takes any village as typed. */
export function CityField({ value, error, optional, onChange }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const listId = useId();
  const typed = useSettled(value).trim();
  const namesakes = placesNamed(market, typed);
  const isUnknown = typed !== '' && resolvePlace(market, typed).city === OTHER_PLACE;
  // The browser's own list offers cities, but cannot match 'Medina' with 'Médina', or tell namesakes apart.
  const offers =
    namesakes.length === 1 || typed.length < SHORTEST_OFFERED
      ? []
      : searchSpots(market, typed).filter(
          ({ place, district }) => district || namesakes.includes(place),
        );
  return (
    <Stack>
      <TextField
        label={t('ui.city')}
        name="city"
        optional={optional}
        list={listId}
        autoComplete="address-level2"
        maxLength={LOCALITY_MAX_LENGTH}
        start={<MapPin size={18} aria-hidden />}
        value={value}
        hint={isUnknown && offers.length === 0 ? t('ui.city.unknown') : undefined}
        error={error}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={listId}>
        {searchPlaces(market, value)
          .slice(0, LISTED_CITIES)
          .map(({ id, names }) => (
            <option key={id} value={names[language]} />
          ))}
      </datalist>
      {offers.length > 0 && (
        <ChipRow wrap>
          {offers.slice(0, MOST_OFFERS).map(({ place, district }) => {
            const city = cityText(market, place.id, language);
            return (
              <Chip
                key={(district ?? place).id}
                onClick={() => onChange(city, district?.names[language])}
              >
                <bdi>
                  {district
                    ? placeName(market, { city: place.id, district: district.id }, language)
                    : city}
                </bdi>
              </Chip>
            );
          })}
        </ChipRow>
      )}
    </Stack>
  );
}
