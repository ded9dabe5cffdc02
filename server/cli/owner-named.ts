import { readPhone } from '#server/modules/identity/users/typed-phone.ts';
import {
  findUserByEmail,
  uniqueKey,
  usersWithLoginPhone,
} from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';

/** The account that a command's --owner names: by its email address, its number or its username. */
export async function ownerNamed(db: Db, given: string): Promise<string> {
  const phone = await readPhone(db, given);
  const owner = phone ? await byPhone(db, phone) : await byEmailOrUsername(db, given);
  if (owner && !owner.deleted_at) return owner.id;
  const kind = phone ? 'number' : given.includes('@') ? 'address' : 'username';
  throw new Error(`No account has the ${kind} ${given}. Make one with: joutia user create`);
}

async function byPhone(db: Db, phone: string) {
  const users = await usersWithLoginPhone(db, phone).limit(10).execute();
  if (users.length < 2 || users[0]?.login_phone_proved) return users[0];
  const usernames = users.map(({ username }) => username).join(', ');
  throw new Error(`Several accounts claim the number ${phone}. Give a username: ${usernames}`);
}

function byEmailOrUsername(db: Db, given: string) {
  if (given.includes('@')) return findUserByEmail(db, given);
  const named = db.selectFrom('users').selectAll().where('username_key', '=', uniqueKey(given));
  return named.executeTakeFirst();
}
