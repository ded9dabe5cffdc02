import { checkAttributes } from '#domain/categories/attributes.ts';
import { type ListingFields, listingFieldsSchema } from '#domain/listings/listing-input.ts';
import type { Language } from '#domain/locales.ts';
import { cityText, resolvePlace } from '#domain/places/places.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { type FieldProblems, fieldProblems } from '#domain/validation/field-problems.ts';

/** An ad as it is typed. Kept in drafts, so it may only ever gain fields. */
export interface AdForm {
  title: string;
  description: string;
  price: string;
  category: string;
  /** Until the seller picks a category, it follows the title. */
  categoryChosen: boolean;
  city: string;
  photos: string[];
  attributes: Record<string, string>;
}

export const EMPTY_FORM: AdForm = {
  title: '',
  description: '',
  price: '',
  category: '',
  categoryChosen: false,
  city: '',
  photos: [],
  attributes: {},
};

export function formOf(fields: ListingFields, language: Language): AdForm {
  const attributes = Object.entries(fields.attributes).map(([id, value]) => [id, String(value)]);
  return {
    ...fields,
    price: fields.price === null ? '' : String(fields.price),
    categoryChosen: true,
    city: cityText(fields.city, language),
    attributes: Object.fromEntries(attributes),
  };
}

/** Checks all that the server will, since an ad posted offline hears from it only later. */
export function readForm(form: AdForm): { fields?: ListingFields; problems: FieldProblems } {
  const price = parsePrice(form.price);
  const place = resolvePlace(form.city);
  const checked = checkAttributes(form.category, form.attributes);
  const { data, error } = listingFieldsSchema.safeParse({
    ...form,
    price: price.kind === 'amount' ? price.amount : null,
    city: form.city.trim() && (place.locality ?? place.city),
    attributes: checked.attributes,
  });

  const problems = error ? fieldProblems(error) : {};
  if (price.kind === 'ambiguous' || price.kind === 'invalid') problems.price = { code: 'invalid' };
  for (const { id, reason } of checked.problems) {
    problems[`attributes.${id}`] = { code: reason === 'not_a_number' ? reason : 'invalid' };
  }
  return { fields: Object.keys(problems).length === 0 ? data : undefined, problems };
}

/** The fields that differ, as they are now and as they were. */
export function differences(base: ListingFields, edited: ListingFields) {
  const names = (Object.keys(edited) as (keyof ListingFields)[]).filter(
    (name) => JSON.stringify(base[name]) !== JSON.stringify(edited[name]),
  );
  const pick = (from: ListingFields): Partial<ListingFields> =>
    Object.fromEntries(names.map((name) => [name, from[name]]));
  return { changes: pick(edited), base: pick(base) };
}
