import { DAY_MS } from '#domain/timing.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { lockUser, updateUser } from '../users/update-user.ts';
import { type UserRow, usersWithLoginPhone } from '../users/user-rows.ts';

/** Carriers give unused numbers to new people, so a proof does not last for ever. */
export const DORMANT_AFTER_MS = 180 * DAY_MS;

/** The account that has proved this number, if any. Both stay locked until the commit. */
export async function lockHolder(write: Write, phone: string): Promise<UserRow | undefined> {
  await write.lock(`login_phone:${phone}`);
  const proved = usersWithLoginPhone(write.db, phone).where('login_phone_proved', '=', 1);
  const found = await proved.executeTakeFirst();
  const holder = found && (await lockUser(write, found.id));
  return holder?.login_phone === phone && holder.login_phone_proved ? holder : undefined;
}

export function isDormant(write: Write, user: UserRow): boolean {
  return (user.last_seen_at ?? user.created_at) < timeIn(write.context, -DORMANT_AFTER_MS);
}

/**
 * Somebody else has proved the holder's number. The holder keeps it unproved, so its password still
 * works, but a dormant account stops giving it to buyers.
 */
export async function releaseNumber(write: Write, holder: UserRow): Promise<void> {
  const isStale = holder.phone === holder.login_phone && isDormant(write, holder);
  await updateUser(write, holder.id, { login_phone_proved: 0, ...(isStale && { phone: null }) });
}
