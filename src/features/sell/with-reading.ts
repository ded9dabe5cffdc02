import type { AdForm } from './ad-form.ts';

export type Values = AdForm['attributes'];

/** The new reading replaces the one before it, except where the seller has typed or cleared a value. */
export function withReading(values: Values, before: Values, read: Values): Values {
  const ids = Object.keys({ ...before, ...read }).filter(
    (id) => (values[id] ?? '') === (before[id] ?? ''),
  );
  return { ...values, ...Object.fromEntries(ids.map((id) => [id, read[id] ?? ''])) };
}
