import { fold } from '#domain/text/fold.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { findUser, type UserRow } from './user-rows.ts';

const STANDING = ['suspended_at', 'deleted_at'];
const SEEN_BY_OTHERS = ['username', 'name', 'avatar', ...STANDING];

/** The account as it stands, held until the commit, so that no change lands after its deletion. */
export async function lockUser(write: Write, userId: string): Promise<UserRow> {
  await write.lock(`user:${userId}`);
  const user = await findUser(write.db, userId);
  if (!user) throw new Refusal(401, 'account_gone');
  return user;
}

/** Every change to an account goes through here, so that devices hear of it. */
export async function updateUser(
  write: Write,
  userId: string,
  changes: Partial<UserRow>,
): Promise<UserRow> {
  const { name } = changes;
  const row = await write.db
    .updateTable('users')
    .set({ ...changes, ...(name !== undefined && { name_key: name && fold(name) }), id: userId })
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirstOrThrow();
  write.changed(userId, 'profile', userId);
  if (STANDING.some((column) => column in changes)) {
    for (const module of write.context.modules) await module.onStandingChange?.(write, row);
  }
  if (SEEN_BY_OTHERS.some((column) => column in changes)) {
    for (const module of write.context.modules) await module.onProfileChange?.(write, userId);
  }
  return row;
}
