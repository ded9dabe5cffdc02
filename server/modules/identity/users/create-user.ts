import { randomInt } from 'node:crypto';
import { newId } from '#domain/ids.ts';
import { USERNAME_LENGTH } from '#domain/limits.ts';
import type { Locale } from '#domain/locales.ts';
import { fold } from '#domain/text/fold.ts';
import { visibleText } from '#domain/text/invisible.ts';
import type { Role } from '#domain/users/roles.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { typedPhone } from './typed-phone.ts';
import { type UserRow, uniqueKey } from './user-rows.ts';

const MOST_DIGITS = 9;
const STEM_LENGTH = USERNAME_LENGTH.max - MOST_DIGITS;

export interface NewUser {
  /** Made from the name if left out. */
  username?: string;
  name?: string;
  email?: string;
  phone?: string | null;
  /** In E.164. */
  loginPhone?: string | null;
  loginPhoneProved?: boolean;
  passwordHash?: string;
  role: Role;
  locale: Locale;
}

export async function createUser(write: Write, user: NewUser): Promise<UserRow> {
  const id = newId();
  const { name = null, email } = user;
  const row: UserRow = {
    id,
    phone: await typedPhone(write.db, user.phone),
    // The key must be unique, and no address can hold a colon.
    ...(email ? await claimEmail(write, id, email) : { email: '', email_key: `none:${id}` }),
    ...(await claimUsername(write, id, user.username ?? (await freeUsername(write, id, name)))),
    email_confirmed: 0,
    password_hash: user.passwordHash ?? '',
    role: user.role,
    name,
    name_key: name && fold(name),
    avatar: null,
    city: null,
    show_phone: 0,
    phone_choices: null,
    login_phone: user.loginPhone ?? null,
    login_phone_proved: flag(user.loginPhoneProved ?? false),
    last_seen_at: null,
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

/** The words of the name, and random digits. It never holds the person's number. */
async function freeUsername(write: Write, userId: string, name: string | null): Promise<string> {
  const words = name?.normalize('NFKC').match(/\p{L}[\p{L}\p{M}]*/gu) ?? ['user'];
  const stem = [...visibleText(words.join('.').toLowerCase())].slice(0, STEM_LENGTH).join('');
  for (let digits = 3; ; digits = Math.min(digits + 1, MOST_DIGITS)) {
    const username = `${stem}${randomInt(10 ** (digits - 1), 10 ** digits)}`;
    if (!(await isTaken(write, userId, 'username_key', uniqueKey(username)))) return username;
  }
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
