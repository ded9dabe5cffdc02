import { type Replica, readAs } from '../transactions.ts';
import { newestFirst } from './pending.ts';

const MOST_ADS_OF_EACH = 50;
const MOST_OF_ADS = 200;
const MOST_UNREAD_THREADS = 20;
const LATEST_MESSAGES = 20;

/** The ids of the photos of the user's latest ads and favourites, every cover before the others. */
export function photosOfAds(replica: Replica) {
  return readAs(replica, async () => {
    const own = newestFirst(await replica.db.listing.toArray());
    const liked = newestFirst(await replica.db.favourite.toArray()).map(({ listing }) => listing);
    const ads = [own, liked].flatMap((listings) => listings.slice(0, MOST_ADS_OF_EACH));
    const covers = ads.flatMap(({ photos }) => photos.slice(0, 1));
    const others = ads.flatMap(({ photos }) => photos.slice(1));
    return [...covers, ...others].slice(0, MOST_OF_ADS).map(({ id }) => id);
  });
}

/** The ids of the photos in the latest messages that have not been opened. */
export function unreadPhotos(replica: Replica) {
  const { db } = replica;
  return readAs(replica, async () => {
    const unread = await db.conversation.where('unreadCount').above(0).toArray();
    unread.sort((a, b) => b.lastMessage.timestamp.localeCompare(a.lastMessage.timestamp));
    const ids: string[] = [];
    for (const { id, readSeq, lastSeq } of unread.slice(0, MOST_UNREAD_THREADS)) {
      const first = Math.max(readSeq, lastSeq - LATEST_MESSAGES) + 1;
      const messages = db.message
        .where('[conversationId+seq]')
        .between([id, first], [id, Infinity]);
      for (const { detail } of await messages.toArray()) {
        if (detail?.kind === 'photo') ids.push(detail.photo.id);
      }
    }
    return ids.sort();
  });
}
