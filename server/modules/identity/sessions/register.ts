import type { Registration } from '#domain/users/account-input.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { NewUser } from '../users/create-user.ts';
import { typedPhone } from '../users/typed-phone.ts';
import { tryPhonePassword } from './log-in.ts';
import { hashPassword } from './passwords.ts';

/**
 * The account that a sign-up with a password asks for. Beside a username and an email address, the
 * number is only a contact. Otherwise it signs in, unproved. A number that is in use is not refused:
 * that would tell who has an account, and let a stranger keep its owner out.
 */
export async function accountToRegister(
  context: Context,
  { password, ...account }: Registration,
  address: string,
): Promise<Omit<NewUser, 'role' | 'locale'>> {
  const isContact = account.username && account.email;
  const loginPhone = isContact ? null : await typedPhone(context.db, account.phone);
  if (!loginPhone) return { ...account, passwordHash: await hashPassword(password) };
  const { user, passwordHash } = await tryPhonePassword(context, loginPhone, password, address);
  if (user) throw new Refusal(409, 'already_registered');
  return { ...account, loginPhone, passwordHash };
}
