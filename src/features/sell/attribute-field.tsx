import { optionsOf } from '#domain/market/attributes.ts';
import type { Attribute } from '#domain/market/market.ts';
import { Select } from '#src/ui/select.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';

interface Props {
  attribute: Attribute;
  value: string;
  hasProblem: boolean;
  onChange(value: string): void;
}

export function AttributeField({ attribute, value, hasProblem, onChange }: Props) {
  const t = useText();
  const { language } = useLocale();
  const field = {
    label: attribute.names[language],
    value,
    error: hasProblem ? t('field.invalid') : undefined,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };

  if (attribute.kind === 'text') return <TextField {...field} maxLength={attribute.maxLength} />;
  if (attribute.kind === 'number') {
    const { min, max, decimals, unit } = attribute;
    const error = hasProblem ? t('sell.numberBetween', { min, max }) : undefined;
    return (
      <TextField
        {...field}
        inputMode={decimals > 0 ? 'decimal' : 'numeric'}
        end={unit?.[language]}
        error={error}
      />
    );
  }
  return (
    <Select {...field}>
      <option value="">{t('sell.choose')}</option>
      {optionsOf(attribute).map(({ id, names }) => (
        <option key={id} value={id}>
          {names[language]}
        </option>
      ))}
    </Select>
  );
}
