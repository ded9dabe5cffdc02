import type { Feature } from '../feature.ts';
import { listingsOf, ownListings } from './listing-rows.ts';
import { listingRoutes } from './routes.ts';
import { lockOwnListings, updateListing } from './save-listing.ts';

export const feature: Feature = {
  routes: listingRoutes,
  loaders: {
    listing: async (db, userId, ids) =>
      listingsOf(db, await ownListings(db, userId).where('id', 'in', ids).execute()),
  },
  async exportUser({ db }, userId) {
    return { listings: await listingsOf(db, await ownListings(db, userId).execute()) };
  },
  // The title and price stay, since the other side keeps a thread that is about them.
  async eraseUser(write, userId) {
    for (const row of await lockOwnListings(write, userId)) {
      await updateListing(write, row, {
        status: 'deleted',
        description: '',
        locality: null,
        attributes: '{}',
        photos: '[]',
      });
    }
  },
};
