import { newId } from '#domain/ids.ts';
import { DEFAULT_LOCALE } from '#domain/locales.ts';
import { hashPassword } from '#server/modules/identity/sessions/passwords.ts';
import { createUser } from '#server/modules/identity/users/create-user.ts';
import { updateUser } from '#server/modules/identity/users/update-user.ts';
import type { Context } from '#server/platform/context.ts';
import { generatedValue } from '#server/platform/database/generated-values.ts';
import { transact } from '#server/platform/feed/write.ts';

export const LOGINS = ['buyer', 'seller', 'admin'] as const;

export const emailOf = (name: string) => `${name}@demo.example`;

/** Made once for each demo folder, so that no account has a built-in password. */
export function passwordOf({ store }: Context, name: string): Promise<string> {
  return generatedValue(store, `demo_password_${name}`, () => newId().slice(0, 12));
}

/** The id of a demo account, which is made if need be, and given back its printed password. */
export async function demoAccount(context: Context, name: string): Promise<string> {
  const email = emailOf(name);
  const passwordHash = await hashPassword(await passwordOf(context, name));
  return transact(context, async (write) => {
    const role = name === 'admin' ? 'admin' : 'user';
    const { id } =
      (await write.db
        .selectFrom('users')
        .select('id')
        .where('email_key', '=', email)
        .executeTakeFirst()) ??
      (await createUser(write, {
        username: `demo_${name}`,
        email,
        passwordHash,
        role,
        locale: DEFAULT_LOCALE,
      }));
    await updateUser(write, id, { password_hash: passwordHash, email_confirmed: 1 });
    return id;
  });
}
