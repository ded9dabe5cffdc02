import { type Replica, readAs } from '../transactions.ts';
import { newestFirst, pending } from './pending.ts';

/** Each step adds an item, unless the server has it already, or takes one away. */
function after<T extends { id: string; createdAt: string }>(
  stored: T[],
  steps: [id: string, item: T | false][],
): T[] {
  const items = new Map(stored.map((item) => [item.id, item]));
  for (const [id, item] of steps) {
    if (item) items.set(id, items.get(id) ?? item);
    else items.delete(id);
  }
  return newestFirst(items.values());
}

export function favourites(replica: Replica) {
  return readAs(replica, async () =>
    after(
      await replica.db.favourite.toArray(),
      (await pending(replica, 'setFavourite')).map(({ payload: { listing, on }, createdAt }) => [
        listing.id,
        on && { id: listing.id, listing, createdAt },
      ]),
    ),
  );
}

export function savedSearches(replica: Replica) {
  return readAs(replica, async () =>
    after(
      await replica.db.savedSearch.toArray(),
      (await pending(replica, 'saveSearch', 'deleteSavedSearch')).map((entry) => [
        entry.payload.id,
        entry.type === 'saveSearch' && { ...entry.payload, createdAt: entry.createdAt },
      ]),
    ),
  );
}

/** Inside a transaction. */
export async function currentRelations(
  replica: Replica,
  entity: 'follow' | 'block',
  type: 'setFollow' | 'setBlock',
) {
  return after(
    await replica.db[entity].toArray(),
    (await pending(replica, type)).map(({ payload: { user, on }, createdAt }) => [
      user.id,
      on && { id: user.id, user, createdAt },
    ]),
  );
}

export const follows = (replica: Replica) =>
  readAs(replica, () => currentRelations(replica, 'follow', 'setFollow'));
export const blocks = (replica: Replica) =>
  readAs(replica, () => currentRelations(replica, 'block', 'setBlock'));
