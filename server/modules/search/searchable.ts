import type { Searchable } from '#domain/search/listing-terms.ts';
import type { ListingContent, ListingRow } from '#server/modules/listings/listing-rows.ts';

export type SearchableRow = ListingContent & Pick<ListingRow, 'owner_id' | 'featured_until'>;

export function searchableOfRow(row: SearchableRow): Searchable {
  const { title, description, price, category, city, district, locality } = row;
  return {
    ...{ title, description, price, category, city, district, locality },
    attributes: JSON.parse(row.attributes),
    sellerId: row.owner_id,
    hasPhoto: row.photos !== '[]',
  };
}
