import type { Write } from '../sync/write.ts';
import type { UserRow } from './user-rows.ts';

const SEEN_BY_OTHERS = ['username', 'name', 'avatar', 'deleted_at'];

/** Every change to an account goes through here, so that devices hear of it. */
export async function updateUser(
  write: Write,
  userId: string,
  changes: Partial<UserRow>,
): Promise<UserRow> {
  const row = await write.db
    .updateTable('users')
    .set({ ...changes, id: userId })
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirstOrThrow();
  write.changed(userId, 'profile', userId);
  if (SEEN_BY_OTHERS.some((column) => column in changes)) {
    for (const feature of write.context.features) await feature.onProfileChange?.(write, userId);
  }
  return row;
}
