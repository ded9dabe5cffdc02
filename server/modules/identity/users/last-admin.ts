import { sql } from 'kysely';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { UserRow } from './user-rows.ts';

/** Call it before deleting, suspending or demoting a user: refuses if no other admin would remain. */
export async function keepAnAdmin(write: Write, user: Pick<UserRow, 'id' | 'role'>): Promise<void> {
  if (user.role !== 'admin') return;
  await write.lock('admins');
  const another = await write.db
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .where('id', '!=', user.id)
    .where('suspended_at', 'is', null)
    .where('deleted_at', 'is', null)
    .limit(1)
    .executeTakeFirst();
  if (!another) throw new Refusal(409, 'last_admin');
}

export async function isOnlyStaff(db: Db, userId: string): Promise<boolean> {
  const colleague = await db
    .selectFrom('users')
    .select('id')
    // A literal, so that the partial index applies.
    .where('role', '<>', sql.lit('user' as const))
    .where('id', '!=', userId)
    .where('suspended_at', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return !colleague;
}
