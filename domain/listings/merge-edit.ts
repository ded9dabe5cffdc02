import type { ListingFields } from './listing-input.ts';

type Field = keyof ListingFields;
type Attributes = ListingFields['attributes'];

const WHOLE_FIELDS = [
  'title',
  'description',
  'price',
  'category',
  'city',
  'district',
  'photos',
] as const;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Applies an edit to the current fields. Where `base` says what the edit started from, a field
 * that someone else has since set to another value is a conflict. Attributes merge one by one.
 */
export function mergeEdit(
  current: ListingFields,
  edit: Partial<ListingFields>,
  base: Partial<ListingFields> = {},
): { merged: ListingFields; conflicts: Field[] } {
  const merged = { ...current };
  const conflicts: Field[] = [];
  for (const field of WHOLE_FIELDS) {
    if (edit[field] === undefined || same(edit[field], base[field])) continue;
    const changedSince = base[field] !== undefined && !same(current[field], base[field]);
    if (changedSince && !same(current[field], edit[field])) conflicts.push(field);
    Object.assign(merged, { [field]: edit[field] });
  }
  if (edit.attributes) {
    const from = base.attributes ?? current.attributes;
    const { attributes, conflict } = mergeAttributes(current.attributes, edit.attributes, from);
    merged.attributes = attributes;
    if (conflict) conflicts.push('attributes');
  }
  return { merged, conflicts };
}

function mergeAttributes(current: Attributes, edit: Attributes, base: Attributes) {
  const attributes = new Map(Object.entries(current));
  let conflict = false;
  for (const name of Object.keys({ ...base, ...edit })) {
    const value = edit[name];
    if (value === base[name]) continue;
    conflict ||= current[name] !== base[name] && current[name] !== value;
    if (value === undefined) attributes.delete(name);
    else attributes.set(name, value);
  }
  return { attributes: Object.fromEntries(attributes), conflict };
}
