import type { ListingFields } from '#domain/listings/listing-input.ts';
import { checkAttributes } from '#domain/market/attributes.ts';
import { findCategory, OTHER_CATEGORY } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { resolvePlace } from '#domain/market/places.ts';
import type { Photo } from '#domain/photos/photo.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { attachPhotos } from '#server/modules/media/photos/photo-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { invalidInput } from '#server/platform/refusal.ts';
import type { ListingChange, Reader } from './hooks.ts';
import type { ListingRow } from './listing-rows.ts';

/** What a seller wrote, checked against the market and in the form that is stored. */
export function checkedColumns(market: Market, fields: ListingFields) {
  const { title, description, price } = fields;
  const wasDropped = market.droppedCategoryIds.includes(fields.category);
  const category = findCategory(market, fields.category)?.id ?? (wasDropped && OTHER_CATEGORY);
  if (!category) throw invalidInput({ category: { code: 'unknown_category' } });
  const { attributes, problems } = checkAttributes(market, category, fields.attributes);
  // An ad that was written for a category that has since gone arrives with what still fits.
  if (problems.length > 0 && category === fields.category) {
    const named = problems.map(({ id }) => [`attributes.${id}`, { code: 'invalid' }] as const);
    throw invalidInput(Object.fromEntries(named));
  }
  return {
    ...{ title, description, price, category },
    ...resolvePlace(market, fields.city, fields.district),
    attributes: JSON.stringify(attributes),
  };
}

/** As `checkedColumns`, with the photos, which it attaches to the ad. */
export async function columnsOf(
  write: Write,
  { id, owner_id }: Pick<ListingRow, 'id' | 'owner_id'>,
  fields: ListingFields,
) {
  const columns = checkedColumns(await currentMarket(write.db), fields);
  const photos = await attachPhotos(write, owner_id, `listing:${id}`, fields.photos);
  return { ...columns, photos: JSON.stringify(photos) };
}

/** As `columnsOf`, for the checks that run before the transaction. They read only a photo's id. */
export async function columnsAhead(db: Db, fields: ListingFields, before?: ListingRow) {
  const kept: Photo[] = JSON.parse(before?.photos ?? '[]');
  const photos = fields.photos.map((id) => kept.find((photo) => photo.id === id) ?? { id });
  return { ...checkedColumns(await currentMarket(db), fields), photos: JSON.stringify(photos) };
}

/** Why a new or edited ad must wait for a moderator. Empty if it need not. */
export async function holdsOf(reader: Reader, change: ListingChange): Promise<string[]> {
  const holds = reader.context.settings.MODERATION === 'all' ? ['all_ads'] : [];
  for (const module of reader.context.modules) {
    holds.push(...((await module.holdsOf?.(reader, change)) ?? []));
  }
  return holds;
}
