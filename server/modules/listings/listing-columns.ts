import { checkAttributes } from '#domain/categories/attributes.ts';
import { findCategory } from '#domain/categories/categories.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import type { Photo } from '#domain/photos/photo.ts';
import { resolvePlace } from '#domain/places/places.ts';
import { attachPhotos } from '#server/modules/media/photos/photo-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { invalidInput } from '#server/platform/refusal.ts';
import type { ListingChange, Reader } from './hooks.ts';
import type { ListingRow } from './listing-rows.ts';

/** What a seller wrote, checked against the catalogue and in the form that is stored. */
export function checkedColumns(fields: ListingFields) {
  const { title, description, price, category } = fields;
  if (!findCategory(category)) throw invalidInput({ category: { code: 'unknown_category' } });
  const { attributes, problems } = checkAttributes(category, fields.attributes);
  if (problems.length > 0) {
    const named = problems.map(({ id }) => [`attributes.${id}`, { code: 'invalid' }] as const);
    throw invalidInput(Object.fromEntries(named));
  }
  return {
    ...{ title, description, price, category },
    ...resolvePlace(fields.city),
    attributes: JSON.stringify(attributes),
  };
}

/** As `checkedColumns`, with the photos, which it attaches to the ad. */
export async function columnsOf(
  write: Write,
  { id, owner_id }: Pick<ListingRow, 'id' | 'owner_id'>,
  fields: ListingFields,
) {
  const columns = checkedColumns(fields);
  const photos = await attachPhotos(write, owner_id, `listing:${id}`, fields.photos);
  return { ...columns, photos: JSON.stringify(photos) };
}

/** As `columnsOf`, for the checks that run before the transaction. They read only a photo's id. */
export function columnsAhead(fields: ListingFields, before?: ListingRow) {
  const kept: Photo[] = JSON.parse(before?.photos ?? '[]');
  const photos = fields.photos.map((id) => kept.find((photo) => photo.id === id) ?? { id });
  return { ...checkedColumns(fields), photos: JSON.stringify(photos) };
}

/** Why a new or edited ad must wait for a moderator. Empty if it need not. */
export async function holdsOf(reader: Reader, change: ListingChange): Promise<string[]> {
  const holds = reader.context.settings.MODERATION === 'all' ? ['all_ads'] : [];
  for (const module of reader.context.modules) {
    holds.push(...((await module.holdsOf?.(reader, change)) ?? []));
  }
  return holds;
}
