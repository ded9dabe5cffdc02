import { useState } from 'react';
import { TextField } from '#src/ui/text-field.tsx';
import { isSame } from './merge-changes.ts';

export function splitWords(typed: string): string[] {
  return [...new Set(typed.split(/[,،]/).map((word) => word.trim()))].filter(Boolean);
}

interface Props {
  label: string;
  hint: string;
  error?: string;
  value: string[];
  onChange(words: string[]): void;
}

/** A list, typed with commas. */
export function WordsField({ value, onChange, ...field }: Props) {
  const [typed, setTyped] = useState('');
  return (
    <TextField
      {...field}
      optional
      dir="auto"
      value={isSame(splitWords(typed), value) ? typed : value.join(', ')}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(splitWords(target.value));
      }}
    />
  );
}
