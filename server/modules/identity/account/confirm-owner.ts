import { isStaff } from '#domain/users/roles.ts';
import type { Context } from '#server/platform/context.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { type CodeScope, checkCode, type SpendCode } from '../phone/sms-codes.ts';
import { passwordMatches } from '../sessions/passwords.ts';
import { getUser } from '../users/user-rows.ts';

/** Counted per session, so that whoever holds a stolen one cannot stop the owner from acting. */
const GUESSES: RateLimit = { name: 'password-checks', calls: 10, seconds: 300 };

/** A code stands in for the password only if it goes to a proved number, and never for staff. */
export async function ownerCodeScope(context: Context, caller: Caller): Promise<CodeScope> {
  const user = await getUser(context.db, caller.id);
  if (isStaff(user.role)) throw new Refusal(403, 'staff_use_password');
  if (!user.login_phone || !user.login_phone_proved) throw new Refusal(409, 'no_proved_phone');
  return { phone: user.login_phone, purpose: 'confirm-owner', asker: user.id };
}

/**
 * Checks the password or the code that a change of the account asks for, and gives the way to spend
 * a code. A wrong one is a 400, since a 401 would log the device out.
 */
export async function confirmOwner(
  context: Context,
  caller: Caller,
  { password, code }: { password?: string; code?: string },
  passwordField = 'password',
): Promise<SpendCode | undefined> {
  await context.limiter.take(GUESSES, caller.sessionId);
  if (code) return checkCode(context, await ownerCodeScope(context, caller), 'code', code);
  const { password_hash: stored } = await getUser(context.db, caller.id);
  if (!password) throw invalidInput({ [stored ? passwordField : 'code']: { code: 'required' } });
  if (await passwordMatches(stored, password)) return undefined;
  throw invalidInput({ [passwordField]: { code: 'wrong_password' } });
}
