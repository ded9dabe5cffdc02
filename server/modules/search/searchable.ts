import type { Searchable } from '#domain/search/listing-terms.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';

export function searchableOfRow(row: ListingRow): Searchable {
  const { title, description, price, category, city, district, locality } = row;
  return {
    ...{ title, description, price, category, city, district, locality },
    attributes: JSON.parse(row.attributes),
    sellerId: row.owner_id,
    hasPhoto: row.photos !== '[]',
  };
}
