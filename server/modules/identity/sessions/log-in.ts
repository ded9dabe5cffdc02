import { createHash } from 'node:crypto';
import type { Login } from '#domain/users/account-input.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { lockUser } from '../users/update-user.ts';
import { findUserByEmail, uniqueKey } from '../users/user-rows.ts';
import { passwordMatches } from './passwords.ts';
import { type SessionDevice, type SessionRow, startSession } from './sessions.ts';

/** Counted per account and guesser together, so that a stranger cannot lock the owner out. */
const GUESSES: RateLimit = { name: 'login-guesses', calls: 10, seconds: 60 };

export async function logIn(
  context: Context,
  login: Login,
  { guesser, ...device }: SessionDevice & { guesser: string },
): Promise<SessionRow> {
  // Hashed, since the count may be stored and what was typed may be anything.
  const key = createHash('sha256')
    .update(`${guesser} ${uniqueKey(login.email)}`)
    .digest('hex');
  await context.limiter.take(GUESSES, key);
  const checked = await findUserByEmail(context.db, login.email);
  const matches = await passwordMatches(checked?.password_hash, login.password);
  if (!checked || !matches) throw new Refusal(401, 'wrong_credentials');
  await context.limiter.forget(GUESSES, key);

  return transact(context, async (write) => {
    const user = await lockUser(write, checked.id);
    // A reset that came during the check has ended every session: this one must not outlive it.
    if (user.password_hash !== checked.password_hash) throw new Refusal(401, 'wrong_credentials');
    if (user.suspended_at) {
      throw new Refusal(403, 'account_suspended', { reason: user.suspension_reason ?? undefined });
    }
    return startSession(write, user.id, device);
  });
}
