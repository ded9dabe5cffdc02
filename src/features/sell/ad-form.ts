import { type ListingFields, listingFieldsSchema } from '#domain/listings/listing-input.ts';
import type { Language } from '#domain/locales.ts';
import { checkAttributes } from '#domain/market/attributes.ts';
import { findCategory } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import {
  cityText,
  districtText,
  OTHER_PLACE,
  resolvePlace,
  typedPlace,
} from '#domain/market/places.ts';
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
  district: string;
  /** An imported ad may have no city, and an edit does not demand one. */
  cityOptional: boolean;
  photos: string[];
  /** The names of files that were chosen and are not stored yet. A reload loses these. */
  preparing: string[];
  attributes: Record<string, string>;
}

export const EMPTY_FORM: AdForm = {
  title: '',
  description: '',
  price: '',
  category: '',
  categoryChosen: false,
  city: '',
  district: '',
  cityOptional: false,
  photos: [],
  preparing: [],
  attributes: {},
};

export type AdField = keyof ListingFields;

export const FIELD_LABELS: Record<AdField, string> = {
  photos: 'sell.photos',
  title: 'sell.adTitle',
  category: 'sell.category',
  city: 'ui.city',
  district: 'listing.district',
  attributes: 'sell.details',
  price: 'sell.price',
  description: 'sell.description',
};

export function formOf(market: Market, fields: ListingFields, language: Language): AdForm {
  const attributes = Object.entries(fields.attributes).map(([id, value]) => [id, String(value)]);
  return {
    ...fields,
    price: fields.price === null ? '' : String(fields.price),
    category: findCategory(market, fields.category)?.id ?? fields.category,
    categoryChosen: true,
    city: cityText(market, fields.city, language),
    district: districtText(market, fields.district ?? '', language),
    cityOptional: fields.city === OTHER_PLACE,
    preparing: [],
    attributes: Object.fromEntries(attributes),
  };
}

/** Checks all that the server will, since an ad posted offline hears from it only later. */
export function readForm(
  market: Market,
  form: AdForm,
): { fields?: ListingFields; problems: FieldProblems } {
  const price = parsePrice(form.price, market.currency);
  const place = typedPlace(resolvePlace(market, form.city, form.district));
  const checked = checkAttributes(market, form.category, form.attributes);
  const { data, error } = listingFieldsSchema.safeParse({
    ...form,
    price: price.kind === 'amount' ? price.amount : null,
    city: form.city.trim() || form.cityOptional ? place.city : '',
    district: place.district,
    attributes: checked.attributes,
  });

  const problems = error ? fieldProblems(error) : {};
  if (form.category && !findCategory(market, form.category))
    problems.category = { code: 'unknown_category' };
  if (price.kind === 'ambiguous' || price.kind === 'invalid') problems.price = { code: 'invalid' };
  for (const { id, reason } of checked.problems) {
    problems[`attributes.${id}`] = { code: reason === 'not_a_number' ? reason : 'invalid' };
  }
  return { fields: Object.keys(problems).length === 0 ? data : undefined, problems };
}

/** The fields in which two forms differ, in the order of the page. */
export function changedFields(form: AdForm, other: AdForm): AdField[] {
  return (Object.keys(FIELD_LABELS) as AdField[]).filter(
    (field) => JSON.stringify(form[field]) !== JSON.stringify(other[field]),
  );
}

/**
 * An unsaved edit, brought up to date: the fields that it left alone show the ad as it is now.
 * Those that it changed keep their old base, so that a change from elsewhere is still a conflict.
 */
export function resumeEdit(
  market: Market,
  { form, base }: { form: AdForm; base: ListingFields },
  current: ListingFields,
  language: Language,
) {
  const changed = changedFields({ ...EMPTY_FORM, ...form }, formOf(market, base, language));
  return {
    form: {
      ...formOf(market, current, language),
      ...pick(form, changed),
      preparing: form.preparing ?? [],
    },
    base: { ...current, ...pick(base, changed) },
  };
}

function pick<Source>(from: Source, names: (keyof Source)[]): Partial<Source> {
  return Object.fromEntries(names.map((name) => [name, from[name]])) as Partial<Source>;
}

/** The fields that differ, as they are now and as they were. */
export function differences(base: ListingFields, edited: ListingFields) {
  const names = (Object.keys(edited) as AdField[]).filter(
    (name) => JSON.stringify(base[name]) !== JSON.stringify(edited[name]),
  );
  return { changes: pick(edited, names), base: pick(base, names) };
}
