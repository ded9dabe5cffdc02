import type { Locale } from '#domain/locales.ts';
import { BLANK_SHOP } from '#domain/shops/blank-shop.ts';
import type { Shop } from '#domain/shops/shop.ts';
import { visibleText } from '#domain/text/invisible.ts';
import { offeredWays, type PhoneWays } from '#domain/users/phone-ways.ts';
import { isStaff, type Role } from '#domain/users/roles.ts';
import type { PublicUser, ShopMarks, User } from '#domain/users/user.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';

export interface UserRow {
  id: string;
  username: string;
  username_key: string;
  /** Empty for an account that has none, like `password_hash`. */
  email: string;
  email_key: string;
  email_confirmed: Flag;
  password_hash: string;
  role: Role;
  name: string | null;
  /** The name, folded, by which staff find the account. `updateUser` keeps it in step. */
  name_key?: string | null;
  avatar: string | null;
  city: string | null;
  /** The number for buyers. It is unproved, may be shared, and opens nothing. */
  phone: string | null;
  show_phone: Flag;
  phone_choices: string | null;
  /** The number that signs in. Many accounts may claim one, but only one can have proved it. */
  login_phone: string | null;
  login_phone_proved: Flag;
  /** The last sign-in or token refresh, kept while the number is proved. */
  last_seen_at: string | null;
  locale: Locale;
  locale_chosen: Flag;
  notification_choices: string;
  /** JSON. It is part of the account so that it reaches devices with the profile. */
  shop?: string | null;
  shop_handle?: string | null;
  pro?: Flag;
  created_at: string;
  suspended_at: string | null;
  suspension_reason?: string | null;
  deleted_at: string | null;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    users: UserRow;
  }
}

/** What makes a username or an email address unique whatever its case, in any script. */
export function uniqueKey(value: string): string {
  return value.trim().normalize('NFKC').toUpperCase().toLowerCase();
}

const userWithId = (db: Db, id: string) => db.selectFrom('users').selectAll().where('id', '=', id);

export function getUser(db: Db, id: string): Promise<UserRow> {
  return userWithId(db, id).executeTakeFirstOrThrow();
}

/** Undefined for a deleted account too. */
export function findUser(db: Db, id: string): Promise<UserRow | undefined> {
  return userWithId(db, id).where('deleted_at', 'is', null).executeTakeFirst();
}

export function findUserByEmail(db: Db, email: string): Promise<UserRow | undefined> {
  const key = uniqueKey(visibleText(email));
  const withAddress = db.selectFrom('users').selectAll().where('email', '!=', '');
  return withAddress.where('email_key', '=', key).executeTakeFirst();
}

/** The accounts that sign in with a number: first the one that proved it, then the oldest. */
export function usersWithLoginPhone(db: Db, phone: string) {
  return db
    .selectFrom('users')
    .selectAll()
    .where('login_phone', '=', phone)
    .orderBy('login_phone_proved', 'desc')
    .orderBy('created_at');
}

/** Looks up users who are known to exist, such as the owners of some listings. */
export async function usersById(db: Db, ids: string[]): Promise<(id: string) => UserRow> {
  const query = db
    .selectFrom('users')
    .selectAll()
    .where('id', 'in', [...new Set(ids)]);
  const rows = new Map((ids.length > 0 ? await query.execute() : []).map((row) => [row.id, row]));
  return (id) => {
    const row = rows.get(id);
    if (!row) throw new Error(`The user ${id} is missing.`);
    return row;
  };
}

export function publicUserOf(
  row: Pick<UserRow, 'id' | 'username' | 'name' | 'avatar' | 'deleted_at'>,
): PublicUser {
  const { id, username, name } = row;
  if (row.deleted_at) return { id, username: '', name: null, avatar: null, deleted: true };
  return { id, username, name, avatar: JSON.parse(row.avatar ?? 'null'), deleted: false };
}

export function shopOf(row: UserRow): Shop {
  return { ...BLANK_SHOP, ...JSON.parse(row.shop ?? '{}') };
}

export function shopMarksOf(row: UserRow): ShopMarks {
  const { published, handle, name, logo } = shopOf(row);
  return {
    ...(row.pro === 1 && { pro: true }),
    ...(published && { shop: { handle, name, logo } }),
  };
}

function contactOf(row: UserRow): Pick<User, 'phone' | 'showPhone' | 'phoneChoices'> {
  const phoneChoices = JSON.parse(row.phone_choices ?? 'null');
  return { phone: row.phone, showPhone: row.show_phone === 1, phoneChoices };
}

export function phoneWaysOf(row: UserRow): PhoneWays | null {
  return offeredWays(contactOf(row));
}

export function userOf(row: UserRow): User {
  const { id, username, name, role, email, city, locale } = row;
  return {
    ...{ id, username, name, role, email, city, locale },
    avatar: JSON.parse(row.avatar ?? 'null'),
    emailConfirmed: row.email_confirmed === 1,
    localeChosen: row.locale_chosen === 1,
    codeOnly: row.password_hash === '',
    loginPhone: row.login_phone,
    loginPhoneProved: row.login_phone_proved === 1,
    ...contactOf(row),
    notificationChoices: JSON.parse(row.notification_choices),
    ...(row.shop && { shop: shopOf(row) }),
    createdAt: row.created_at,
  };
}

/** Only staff see the page of a suspended account. */
export async function publicSeller(db: Db, id: string, viewer?: Actor): Promise<UserRow> {
  const user = await findUser(db, id);
  if (!user || (user.suspended_at && !isStaff(viewer?.role)))
    throw new Refusal(404, 'user_not_found');
  return user;
}
