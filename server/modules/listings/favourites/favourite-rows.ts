import type { Favourite, Listing } from '#domain/listings/listing.ts';
import { hasPublicPage, LISTING_STATUSES } from '#domain/listings/listing-status.ts';
import type { Db } from '#server/platform/database/store.ts';
import { asLastAccepted, type ListingRow, listingsOf, ownersBeingHidden } from '../listing-rows.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    favourites: {
      user_id: string;
      listing_id: string;
      /** The lowest price that this user knows of. Only a price below it is news. */
      lowest_price: number | null;
      /** The ad's title and price when it last lost its public page, as JSON. */
      last_shown: string | null;
      created_at: string;
    };
  }
}

/** A sold ad keeps its page while an edit of it is held. */
const isPublic = (row: ListingRow) =>
  hasPublicPage(row.status) && !row.hidden && (row.holds === '[]' || row.before_edit !== null);

/** What is written in an ad while it is not public is for its seller and the staff alone. */
export async function noteLastShown(db: Db, before: ListingRow, after: ListingRow): Promise<void> {
  if (!isPublic(before) || isPublic(after)) return;
  const { title, price } = asLastAccepted(before);
  await db
    .updateTable('favourites')
    .set({ last_shown: JSON.stringify({ title, price }) })
    .where('listing_id', '=', after.id)
    .execute();
}

/** An ad that is not public is shown only if it is known how it last looked. */
export function shownFavourites(db: Db, userId: string) {
  return db
    .selectFrom('favourites')
    .innerJoin('listings', 'listings.id', 'favourites.listing_id')
    .selectAll('listings')
    .select(['favourites.created_at as favoured_at', 'favourites.last_shown'])
    .where('favourites.user_id', '=', userId)
    .where('listings.owner_id', 'not in', ownersBeingHidden(db))
    .where((eb) =>
      eb.or([
        eb('favourites.last_shown', 'is not', null),
        eb.and([
          eb('listings.status', 'in', LISTING_STATUSES.filter(hasPublicPage)),
          eb('listings.hidden', '=', 0),
          eb('listings.holds', '=', '[]').or('listings.before_edit', 'is not', null),
        ]),
      ]),
    );
}

/** Stands for an ad that is not public: its last title and price, and no word of why it left. */
function placeholderOf(listing: Listing, lastShown: Pick<Listing, 'title' | 'price'>): Listing {
  const { id, category, city, demo, seller, version, createdAt, updatedAt, publishedAt } = listing;
  return {
    ...{ id, category, city, demo, seller, version, createdAt, updatedAt, publishedAt },
    ...lastShown,
    status: listing.status === 'deleted' ? 'deleted' : 'deactivated',
    description: '',
    district: null,
    locality: null,
    attributes: {},
    photos: [],
    statusReason: null,
    takenDown: false,
    verified: false,
    reserved: false,
    expiresAt: null,
  };
}

export async function favouritesOf(
  db: Db,
  rows: (ListingRow & { favoured_at: string; last_shown: string | null })[],
): Promise<Favourite[]> {
  const listings = await listingsOf(
    db,
    rows.map((row) => ({ ...asLastAccepted(row), status_reason: null })),
  );
  return rows.flatMap((row, at) => {
    const whole = listings[at];
    if (!whole) return [];
    const listing = isPublic(row) ? whole : placeholderOf(whole, JSON.parse(row.last_shown ?? ''));
    return [{ id: row.id, listing, createdAt: row.favoured_at }];
  });
}
