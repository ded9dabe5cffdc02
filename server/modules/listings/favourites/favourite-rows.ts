import type { Favourite } from '#domain/listings/listing.ts';
import { hasPublicPage, LISTING_STATUSES } from '#domain/listings/listing-status.ts';
import type { Db } from '#server/platform/database/store.ts';
import { type ListingRow, listingsOf, ownersBeingHidden } from '../listing-rows.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    favourites: {
      user_id: string;
      listing_id: string;
      /** The lowest price that this user knows of. Only a price below it is news. */
      lowest_price: number | null;
      created_at: string;
    };
  }
}

/** An ad that loses its public page leaves the favourites, and returns with it. */
export function shownFavourites(db: Db, userId: string) {
  return db
    .selectFrom('favourites')
    .innerJoin('listings', 'listings.id', 'favourites.listing_id')
    .selectAll('listings')
    .select('favourites.created_at as favoured_at')
    .where('favourites.user_id', '=', userId)
    .where('listings.status', 'in', LISTING_STATUSES.filter(hasPublicPage))
    .where('listings.hidden', '=', 0)
    .where('listings.owner_id', 'not in', ownersBeingHidden(db))
    .where('listings.holds', '=', '[]');
}

export async function favouritesOf(
  db: Db,
  rows: (ListingRow & { favoured_at: string })[],
): Promise<Favourite[]> {
  const listings = await listingsOf(db, rows);
  return rows.flatMap(({ id, favoured_at }, at) => {
    const listing = listings[at];
    return listing ? [{ id, listing, createdAt: favoured_at }] : [];
  });
}
