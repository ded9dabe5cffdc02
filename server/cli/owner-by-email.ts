import { findUserByEmail } from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';

/** The account that a command's --owner names. */
export async function ownerByEmail(db: Db, email: string): Promise<string> {
  const owner = await findUserByEmail(db, email);
  if (owner && !owner.deleted_at) return owner.id;
  throw new Error(`No account has the address ${email}. Make one with: joutia user create`);
}
