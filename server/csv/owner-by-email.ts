import type { Db } from '../database/store.ts';
import { uniqueKey } from '../users/user-rows.ts';

/** The account that a command's --owner names. */
export async function ownerByEmail(db: Db, email: string): Promise<string> {
  const owner = await db
    .selectFrom('users')
    .select('id')
    .where('email_key', '=', uniqueKey(email.trim()))
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (owner) return owner.id;
  throw new Error(`No account has the address ${email}. Make one with: joutia user create`);
}
