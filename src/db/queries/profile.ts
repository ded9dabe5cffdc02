import { mergeChoices } from '#domain/notifications/notification-types.ts';
import { BLANK_SHOP } from '#domain/shops/blank-shop.ts';
import type { User } from '#domain/users/user.ts';
import { CURRENT } from '../database.ts';
import { type Replica, readAs } from '../transactions.ts';
import { pending, unsentPhotos } from './pending.ts';

/** The account with the changes that wait in the outbox. */
export function profile(replica: Replica) {
  return readAs(replica, () => currentProfile(replica));
}

/** False until a new device has fetched its lists: an empty list then means nothing yet. */
export function isLoaded(replica: Replica) {
  return readAs(replica, async () => (await replica.db.owner.get(CURRENT))?.loaded);
}

/**
 * The query, but undefined while it finds nothing on a device that is not loaded. Two live queries
 * would answer apart, and say for a moment that there is nothing.
 */
export function onceKnown<Args extends unknown[], Result>(
  query: (replica: Replica, ...args: Args) => Promise<Result>,
) {
  return async (replica: Replica, ...args: Args) => {
    const [loaded, result] = await Promise.all([isLoaded(replica), query(replica, ...args)]);
    const isEmpty = Array.isArray(result) ? result.length === 0 : !result;
    return loaded || !isEmpty ? result : undefined;
  };
}

/** Inside a transaction. */
export async function currentProfile(replica: Replica): Promise<User | undefined> {
  const user = await replica.db.profile.get(replica.userId);
  if (!user) return undefined;
  const profileChanges = await pending(replica, 'updateProfile');
  const shopChanges = await pending(replica, 'updateShop');
  const added = await unsentPhotos(replica, [...profileChanges, ...shopChanges]);
  for (const { payload } of profileChanges) {
    const { avatar, notificationChoices = {}, ...plain } = payload;
    const given = Object.entries(plain).filter(([, value]) => value !== undefined);
    Object.assign(user, Object.fromEntries(given));
    if (avatar !== undefined) user.avatar = avatar ? added(avatar) : null;
    user.notificationChoices = mergeChoices(user.notificationChoices, notificationChoices);
  }
  for (const { payload } of shopChanges) {
    const { logo, cover, ...typed } = payload;
    user.shop = { ...BLANK_SHOP, ...user.shop, ...typed };
    if (logo !== undefined) user.shop.logo = logo ? added(logo) : null;
    if (cover !== undefined) user.shop.cover = cover ? added(cover) : null;
  }
  return user;
}
