import { MapPin } from 'lucide-react';
import { useId } from 'react';
import { LOCALITY_MAX_LENGTH } from '#domain/limits.ts';
import { PLACES, resolvePlace } from '#domain/places/places.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useSettled } from './use-settled.ts';

interface Props {
  value: string;
  error?: string;
  optional?: boolean;
  onChange(typed: string): void;
}

/** Offers the towns that we know, and takes any village as typed. */
export function CityField({ value, error, optional, onChange }: Props) {
  const t = useText();
  const { language } = useLocale();
  const listId = useId();
  const { locality } = resolvePlace(useSettled(value));
  return (
    <>
      <TextField
        label={t('ui.city')}
        name="city"
        optional={optional}
        list={listId}
        autoComplete="address-level2"
        maxLength={LOCALITY_MAX_LENGTH}
        start={<MapPin size={18} aria-hidden />}
        value={value}
        hint={locality ? t('ui.city.unknown') : undefined}
        error={error}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={listId}>
        {PLACES.map(({ id, names }) => (
          <option key={id} value={names[language]} />
        ))}
      </datalist>
    </>
  );
}
