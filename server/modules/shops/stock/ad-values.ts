import type { AdValues } from '#domain/csv/csv-import.ts';
import type { Standing } from '#domain/csv/import-terms.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { isRenewable } from '#domain/listings/renewal.ts';
import { EXPIRED_REASON } from '#domain/listings/status-reasons.ts';
import { typedPlace } from '#domain/market/places.ts';
import type { Photo } from '#domain/photos/photo.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { contentOf, type Facts, factsOf } from './facts.ts';

export function standingOf(ad: ListingRow, now: Date): Standing {
  if (ad.status === 'approved') return isRenewable(ad.published_at, now) ? 'expiring' : 'approved';
  const isExpired =
    ad.status === 'deactivated' && !ad.taken_down && ad.status_reason === EXPIRED_REASON;
  return isExpired ? 'expired' : ad.status;
}

export function valuesOf(ad: ListingRow, now: Date): AdValues {
  const photos = JSON.parse(ad.photos).map(({ id }: Photo) => id);
  return { ...contentOf(ad), photos, reference: ad.reference, status: standingOf(ad, now) };
}

export function factsOfValues(values: AdValues): Facts {
  const { photos, reference, status } = values;
  return { ...factsOf(values), photos: photos.join(), reference: reference ?? '', status };
}

export function fieldsOfValues(values: AdValues): ListingFields {
  const { title, description, price, category, attributes, photos } = values;
  return { title, description, price, category, attributes, photos, ...typedPlace(values) };
}

/** The names of the facts in which the two differ. */
export function differences(some: AdValues, others: AdValues): string[] {
  const [a, b] = [factsOfValues(some), factsOfValues(others)];
  return Object.keys({ ...a, ...b }).filter((name) => (a[name] ?? '') !== (b[name] ?? ''));
}

const WHOLE_FIELDS = [
  'title',
  'description',
  'price',
  'category',
  'photos',
  'reference',
  'status',
] as const;

/** `values`, with the named facts taken from `source`. */
export function withFacts(values: AdValues, source: AdValues, names: string[]): AdValues {
  const result = { ...values, attributes: { ...values.attributes } };
  const copied = names.includes('mileage') ? [...names, 'approximateMileage'] : names;
  for (const name of copied) {
    const field = WHOLE_FIELDS.find((each) => each === name);
    const { city, district, locality, attributes } = source;
    const attribute = attributes[name];
    if (field) Object.assign(result, { [field]: source[field] });
    else if (name === 'city') Object.assign(result, { city, district, locality });
    else if (attribute === undefined) delete result.attributes[name];
    else result.attributes[name] = attribute;
  }
  return result;
}
