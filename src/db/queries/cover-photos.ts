import { type Replica, readAs } from '../transactions.ts';
import { newestFirst } from './pending.ts';

const MOST_OF_EACH = 50;

/** The id of the first photo of the user's latest ads and favourites. */
export function coverPhotos(replica: Replica) {
  return readAs(replica, async () => {
    const own = newestFirst(await replica.db.listing.toArray());
    const liked = newestFirst(await replica.db.favourite.toArray()).map(({ listing }) => listing);
    return [own, liked].flatMap((listings) =>
      listings.flatMap(({ photos }) => photos[0]?.id ?? []).slice(0, MOST_OF_EACH),
    );
  });
}
