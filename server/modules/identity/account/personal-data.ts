import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { batchedJob } from '#server/platform/jobs/batched-job.ts';
import { endSessions } from '../sessions/sessions.ts';
import { keepAnAdmin } from '../users/last-admin.ts';
import { lockUser, updateUser } from '../users/update-user.ts';
import { getUser, userOf } from '../users/user-rows.ts';

export async function exportAccount(context: Context, userId: string) {
  const user = await getUser(context.db, userId);
  const profile = { ...userOf(user), lastSeenAt: user.last_seen_at };
  const sections = { exportedAt: context.now().toISOString(), profile };
  for (const module of context.modules) {
    Object.assign(sections, await module.exportUser?.(context, userId));
  }
  return sections;
}

/** Goes through the modules in order. The cursor is the place of the one that has more to erase. */
export const eraseAccountJob = batchedJob('erase-account', async (write, userId, cursor = '0') => {
  for (const [place, module] of write.context.modules.entries()) {
    if (place < Number(cursor)) continue;
    if ((await module.eraseUser?.(write, userId)) === 'more') return String(place);
  }
  return undefined;
});

/** The row stays, emptied, since other people's threads refer to it. Its name, address and number are freed. */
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
    phone_choices: null,
    login_phone: null,
    login_phone_proved: 0,
    last_seen_at: null,
    notification_choices: '{}',
    shop: null,
    shop_handle: null,
    pro: 0,
    suspension_reason: null,
    deleted_at: write.now,
  });
  await endSessions(write, userId);
  await eraseAccountJob.start(write, userId);
}
