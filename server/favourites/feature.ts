import type { Feature } from '../feature.ts';
import { favouritesOf, shownFavourites } from './favourite-rows.ts';
import { followListing, tellPriceDrop } from './follow-listing.ts';
import { favouriteRoutes } from './routes.ts';

export const feature: Feature = {
  routes: favouriteRoutes,
  loaders: {
    favourite: async (db, userId, ids) =>
      favouritesOf(db, await shownFavourites(db, userId).where('listings.id', 'in', ids).execute()),
  },
  jobs: [tellPriceDrop],
  onListingChange: followListing,
  async exportUser({ db }, userId) {
    const favourites = await db
      .selectFrom('favourites')
      .select(['listing_id as listingId', 'created_at as createdAt'])
      .where('user_id', '=', userId)
      .orderBy('created_at')
      .execute();
    return { favourites };
  },
  async eraseUser({ db }, userId) {
    await db.deleteFrom('favourites').where('user_id', '=', userId).execute();
  },
};
