import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { keepAnAdmin } from '../users/last-admin.ts';
import { lockUser, updateUser } from '../users/update-user.ts';
import { getUser, userOf } from '../users/user-rows.ts';

export async function exportAccount(context: Context, userId: string) {
  const profile = userOf(await getUser(context.db, userId));
  const sections = { exportedAt: context.now().toISOString(), profile };
  for (const module of context.modules) {
    Object.assign(sections, await module.exportUser?.(context, userId));
  }
  return sections;
}

/** The row stays, emptied, since other people's threads refer to it. Its name and address are freed. */
export async function deleteAccount(write: Write, userId: string): Promise<void> {
  await keepAnAdmin(write, await lockUser(write, userId));
  // No username or address can hold a colon.
  const unusedKey = `deleted:${userId}`;
  await updateUser(write, userId, {
    username: '',
    username_key: unusedKey,
    email: '',
    email_key: unusedKey,
    email_confirmed: 0,
    password_hash: '',
    role: 'user',
    name: null,
    avatar: null,
    city: null,
    phone: null,
    show_phone: 0,
    notification_choices: '{}',
    deleted_at: write.now,
  });
  for (const module of write.context.modules) await module.eraseUser?.(write, userId);
}
