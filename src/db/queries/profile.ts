import { mergeChoices } from '#domain/notifications/notification-types.ts';
import type { User } from '#domain/users/user.ts';
import { CURRENT } from '../database.ts';
import { type Replica, readAs } from '../transactions.ts';
import { pending, pendingPhoto } from './pending.ts';

/** The account with the changes that wait in the outbox. */
export function profile(replica: Replica) {
  return readAs(replica, () => currentProfile(replica));
}

/** False until a new device has fetched its lists: an empty list then means nothing yet. */
export function isLoaded(replica: Replica) {
  return readAs(replica, async () => (await replica.db.owner.get(CURRENT))?.loaded);
}

/** Inside a transaction. */
export async function currentProfile(replica: Replica): Promise<User | undefined> {
  const user = await replica.db.profile.get(replica.userId);
  if (!user) return undefined;
  for (const { payload } of await pending(replica, 'updateProfile')) {
    const { avatar, notificationChoices = {}, ...plain } = payload;
    const given = Object.entries(plain).filter(([, value]) => value !== undefined);
    Object.assign(user, Object.fromEntries(given));
    if (avatar !== undefined) user.avatar = avatar ? await pendingPhoto(replica, avatar) : null;
    user.notificationChoices = mergeChoices(user.notificationChoices, notificationChoices);
  }
  return user;
}
