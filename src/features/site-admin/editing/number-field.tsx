import { TextField, type TextFieldProps } from '#src/ui/text-field.tsx';

type Props = Omit<TextFieldProps, 'value' | 'onChange'> & {
  value: number | null;
  onChange(value: number | null): void;
};

export function NumberField({ value, onChange, ...field }: Props) {
  return (
    <TextField
      type="number"
      step="any"
      dir="ltr"
      {...field}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value === '' ? null : Number(target.value))}
    />
  );
}
