import { checkAttributes } from '#domain/categories/attributes.ts';
import { findCategory } from '#domain/categories/categories.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { resolvePlace } from '#domain/places/places.ts';
import type { ListingChange } from '../feature.ts';
import { attachPhotos } from '../photos/photo-rows.ts';
import { invalidInput } from '../refusal.ts';
import type { Write } from '../sync/write.ts';
import type { ListingRow } from './listing-rows.ts';

/** What a seller wrote, checked against the catalogue and in the form that is stored. */
export async function columnsOf(
  write: Write,
  { id, owner_id }: Pick<ListingRow, 'id' | 'owner_id'>,
  fields: ListingFields,
) {
  const { title, description, price, category } = fields;
  if (!findCategory(category)) throw invalidInput({ category: { code: 'unknown_category' } });
  const { attributes, problems } = checkAttributes(category, fields.attributes);
  if (problems.length > 0) {
    const named = problems.map(({ id }) => [`attributes.${id}`, { code: 'invalid' }] as const);
    throw invalidInput(Object.fromEntries(named));
  }
  const photos = await attachPhotos(write, owner_id, `listing:${id}`, fields.photos);
  return {
    ...{ title, description, price, category },
    ...resolvePlace(fields.city),
    attributes: JSON.stringify(attributes),
    photos: JSON.stringify(photos),
  };
}

/** Why a new or edited ad must wait for a moderator. Empty if it need not. */
export async function holdsOf(write: Write, change: ListingChange): Promise<string[]> {
  const holds = write.context.settings.MODERATION === 'all' ? ['all_ads'] : [];
  for (const feature of write.context.features) {
    holds.push(...((await feature.holdsOf?.(write, change)) ?? []));
  }
  return holds;
}
