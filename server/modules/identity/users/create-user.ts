import { newId } from '#domain/ids.ts';
import type { Locale } from '#domain/locales.ts';
import type { Role } from '#domain/users/roles.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { typedPhone } from './typed-phone.ts';
import { type UserRow, uniqueKey } from './user-rows.ts';

export interface NewUser {
  username: string;
  email: string;
  phone?: string | null;
  passwordHash: string;
  role: Role;
  locale: Locale;
}

export async function createUser(write: Write, user: NewUser): Promise<UserRow> {
  const id = newId();
  const row: UserRow = {
    id,
    phone: await typedPhone(write.db, user.phone),
    ...(await claimEmail(write, id, user.email)),
    ...(await claimUsername(write, id, user.username)),
    email_confirmed: 0,
    password_hash: user.passwordHash,
    role: user.role,
    name: null,
    avatar: null,
    city: null,
    show_phone: 0,
    locale: user.locale,
    locale_chosen: 0,
    notification_choices: '{}',
    created_at: write.now,
    suspended_at: null,
    deleted_at: null,
  };
  await write.db.insertInto('users').values(row).execute();
  return row;
}

/** The columns that give a user this address, unless another has it. */
export async function claimEmail(write: Write, userId: string, email: string) {
  const key = uniqueKey(email);
  if (await isTaken(write, userId, 'email_key', key)) {
    throw new Refusal(409, 'email_taken', { fields: { email: { code: 'email_taken' } } });
  }
  return { email, email_key: key };
}

/** The columns that give a user this name, unless another has it. */
export async function claimUsername(write: Write, userId: string, username: string) {
  const key = uniqueKey(username);
  if (await isTaken(write, userId, 'username_key', key)) {
    throw new Refusal(409, 'username_taken', { fields: { username: { code: 'username_taken' } } });
  }
  return { username, username_key: key };
}

async function isTaken(
  write: Write,
  userId: string,
  column: 'email_key' | 'username_key',
  key: string,
) {
  await write.lock(`${column}:${key}`);
  const others = write.db.selectFrom('users').select('id').where('id', '!=', userId);
  return Boolean(await others.where(column, '=', key).executeTakeFirst());
}
