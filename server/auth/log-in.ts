import type { Login } from '#domain/users/account-input.ts';
import type { Context } from '../context.ts';
import type { RateLimit } from '../rate-limiter.ts';
import { Refusal } from '../refusal.ts';
import { findUserByEmail, type UserRow, uniqueKey } from '../users/user-rows.ts';
import { passwordMatches } from './passwords.ts';

/** Counted per account and address together, so that a stranger cannot lock the owner out. */
const GUESSES: RateLimit = { name: 'login-guesses', calls: 10, seconds: 60 };

export async function checkLogin(
  context: Context,
  login: Login,
  address: string,
): Promise<UserRow> {
  const guesser = `${address} ${uniqueKey(login.email)}`;
  await context.limiter.take(GUESSES, guesser);
  const user = await findUserByEmail(context.db, login.email);
  const matches = await passwordMatches(user?.password_hash, login.password);
  if (!user || !matches) throw new Refusal(401, 'wrong_credentials');
  await context.limiter.forget(GUESSES, guesser);
  if (user.suspended_at) throw new Refusal(403, 'account_suspended');
  return user;
}
