import type { Module } from '#server/platform/module.ts';
import { bulkRoutes } from './bulk/routes.ts';
import { expireListings } from './expiry/expire-listings.ts';
import { renewalRoutes } from './expiry/routes.ts';
import { favouritesOf, shownFavourites } from './favourites/favourite-rows.ts';
import { followListing, tellPriceDrop } from './favourites/follow-listing.ts';
import { favouriteRoutes } from './favourites/routes.ts';
import { followMarket, refileAdsJob } from './follow-market.ts';
import { followOwner, settleAdsJob, settleSomeAds } from './life/follow-owner.ts';
import { salesOf } from './life/sales.ts';
import { listingsOf, ownListings } from './listing-rows.ts';
import { listingRoutes } from './routes.ts';
import { listingStatsRoutes } from './stats/routes.ts';

export const listings: Module = {
  routes: [listingRoutes, bulkRoutes, renewalRoutes, listingStatsRoutes, favouriteRoutes],
  jobs: [expireListings, tellPriceDrop, settleAdsJob, refileAdsJob],
  loaders: {
    listing: async (db, userId, ids) =>
      listingsOf(db, await ownListings(db, userId).where('id', 'in', ids).execute(), userId),
    favourite: async (db, userId, ids) =>
      favouritesOf(db, await shownFavourites(db, userId).where('listings.id', 'in', ids).execute()),
  },
  onListingChange: followListing,
  onMarketChange: followMarket,
  onStandingChange: followOwner,
  async exportUser({ db }, userId) {
    const favourites = await db
      .selectFrom('favourites')
      .select(['listing_id as listingId', 'created_at as createdAt'])
      .where('user_id', '=', userId)
      .orderBy('created_at')
      .execute();
    const listings = await listingsOf(db, await ownListings(db, userId).execute(), userId);
    return { listings, favourites, sales: await salesOf(db, userId) };
  },
  async eraseUser(write, userId) {
    await write.db.deleteFrom('favourites').where('user_id', '=', userId).execute();
    return settleSomeAds(write, userId);
  },
};
