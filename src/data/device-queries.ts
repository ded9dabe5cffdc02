import { liveQuery } from 'dexie';
import { recentlyViewed } from '#src/db/caches.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { blocks, favourites, follows, savedSearches } from '#src/db/queries/collections.ts';
import { inbox } from '#src/db/queries/inbox.ts';
import { myListing } from '#src/db/queries/my-listings.ts';
import { notifications } from '#src/db/queries/notifications.ts';
import { photosOfAds, unreadPhotos } from '#src/db/queries/photos-to-keep.ts';
import { profile } from '#src/db/queries/profile.ts';
import { unreadCounts } from '#src/db/queries/unread-counts.ts';
import { localPhoto, outbox, unsentWork } from '#src/db/queries/unsent.ts';
import type { Replica } from '#src/db/transactions.ts';
import { createPacer } from './pacer.ts';

const QUERIES = {
  blocks,
  favourites,
  follows,
  inbox,
  localPhoto,
  myListing,
  notifications,
  outbox,
  photosOfAds,
  profile,
  recentlyViewed,
  savedSearches,
  unreadCounts,
  unreadPhotos,
  unsentWork,
};
export type DeviceQueries = typeof QUERIES;

/** Every message changes these, and they must not delay the message itself. */
const UNHURRIED: (keyof DeviceQueries)[] = [
  'notifications',
  'outbox',
  'unreadCounts',
  'unreadPhotos',
  'unsentWork',
];

export function watchQuery(
  [name, userId, args]: [keyof DeviceQueries, string, unknown[]],
  onResult: (result: unknown) => void,
): () => void {
  const query = QUERIES[name] as (replica: Replica, ...args: unknown[]) => Promise<unknown>;
  const pace = createPacer(onResult, { unhurried: UNHURRIED.includes(name) });
  const live = liveQuery(
    async () => await pace(() => query({ db: deviceDatabase(), userId }, ...args)),
  );
  const subscription = live.subscribe({ error: console.warn });
  return () => subscription.unsubscribe();
}
