import { createHash } from 'node:crypto';
import type { Login } from '#domain/users/account-input.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { readPhone, requiredPhone } from '../users/typed-phone.ts';
import { lockUser } from '../users/update-user.ts';
import {
  findUserByEmail,
  type UserRow,
  uniqueKey,
  usersWithLoginPhone,
} from '../users/user-rows.ts';
import { hashLoginPassword, passwordMatches } from './passwords.ts';
import { type SessionDevice, type SessionRow, startSession } from './sessions.ts';

/** Counted per account and guesser together, so that a stranger cannot lock the owner out. */
const GUESSES: RateLimit = { name: 'login-guesses', calls: 10, seconds: 60 };

// Hashed, since the count may be stored and what was typed may be anything.
const guessKey = (guesser: string, login: string) =>
  createHash('sha256')
    .update(`${guesser} ${uniqueKey(login)}`)
    .digest('hex');

/** Who is trying: their address, and the browser if it has logged in with this email address before. */
export interface Guesser {
  address: string;
  knownBrowser?: string;
}

export async function logIn(
  context: Context,
  { email = '', phone: typed, password, remember }: Login,
  guesser: Guesser,
  userAgent: string | undefined,
): Promise<SessionRow> {
  const { db } = context;
  const phone = typed && !email ? await requiredPhone(db, typed) : await readPhone(db, email);
  const checked = phone
    ? (await tryPhonePassword(context, phone, password, guesser.address)).user
    : await tryEmailPassword(context, email, password, guesser.knownBrowser ?? guesser.address);
  const wrong = new Refusal(
    401,
    'wrong_credentials',
    phone ? { wording: 'wrong_phone_login' } : {},
  );
  if (!checked) throw wrong;

  return transact(context, async (write) => {
    const user = await lockUser(write, checked.id);
    // A reset that came during the check has ended every session: this one must not outlive it.
    if (user.password_hash !== checked.password_hash) throw wrong;
    return admit(write, user, { userAgent, remember });
  });
}

/** Starts a session for an account whose owner has shown who they are, unless it is suspended. */
export function admit(write: Write, user: UserRow, device: SessionDevice): Promise<SessionRow> {
  if (user.suspended_at) {
    throw new Refusal(403, 'account_suspended', { reason: user.suspension_reason ?? undefined });
  }
  return startSession(write, user.id, device);
}

async function tryEmailPassword(
  context: Context,
  email: string,
  password: string,
  guesser: string,
) {
  await context.limiter.take(GUESSES, guessKey(guesser, email));
  const user = await findUserByEmail(context.db, email);
  if (!(await passwordMatches(user?.password_hash, password))) return undefined;
  await context.limiter.forget(GUESSES, guessKey(guesser, email));
  return user;
}

/**
 * A success does not reset the count of guesses. Anybody can make an account with this number, and
 * would log in to it between guesses at the owner's.
 */
export async function tryPhonePassword(
  context: Context,
  phone: string,
  password: string,
  address: string,
) {
  await context.limiter.take(GUESSES, guessKey(address, phone));
  const passwordHash = await hashLoginPassword(context, password, phone);
  const matching = usersWithLoginPhone(context.db, phone).where('password_hash', '=', passwordHash);
  return { passwordHash, user: await matching.limit(1).executeTakeFirst() };
}
