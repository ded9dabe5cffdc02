import type { PhoneChange } from '#domain/users/account-input.ts';
import type { Context } from '#server/platform/context.ts';
import { flag } from '#server/platform/database/tables.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { confirmOwner } from '../account/confirm-owner.ts';
import { tellOwner } from '../account/credentials.ts';
import { hashLoginPassword } from '../sessions/passwords.ts';
import { endSessions } from '../sessions/sessions.ts';
import { requiredPhone } from '../users/typed-phone.ts';
import { lockUser, updateUser } from '../users/update-user.ts';
import { getUser, type UserRow } from '../users/user-rows.ts';
import { isDormant, lockHolder, releaseNumber } from './proved-numbers.ts';
import { checkCode } from './sms-codes.ts';

/** Sets the number that signs in. A site that sends codes has it proved. */
export async function changeNumber(context: Context, caller: Caller, change: PhoneChange) {
  const phone = await requiredPhone(context.db, change.phone);
  const { password_hash: oldHash } = await getUser(context.db, caller.id);
  // The password must be hashed again for the new number, so a code cannot stand in for it.
  const proof = oldHash ? { password: change.password } : { code: change.code };
  const spendProof = await confirmOwner(context, caller, proof);
  const spendPhoneCode = await checkPhoneCode(context, caller, phone, change.phoneCode);
  const newHash = proof.password ? await hashLoginPassword(context, proof.password, phone) : '';

  return transact(context, async (write) => {
    await spendProof?.(write);
    await spendPhoneCode?.(write);
    if (spendPhoneCode) await takeNumber(write, phone, caller.id);
    const user = await lockUser(write, caller.id);
    if (user.password_hash !== oldHash)
      throw invalidInput({ password: { code: 'wrong_password' } });
    const isSame = user.login_phone === phone;
    if (!isSame) await tellOwner(write, user, 'phoneChanged');
    // Whoever holds the old number may have signed in with it.
    if (!isSame && user.login_phone_proved) {
      await endSessions(write, user.id, { except: caller.sessionId });
    }
    return updateUser(write, user.id, {
      login_phone: phone,
      login_phone_proved: flag(Boolean(spendPhoneCode || (isSame && user.login_phone_proved))),
      last_seen_at: write.now,
      password_hash: newHash,
      ...(contactFollows(user) && { phone }),
    });
  });
}

async function checkPhoneCode(context: Context, caller: Caller, phone: string, code?: string) {
  if (!context.settings.SMS_URL) return undefined;
  if (!code) throw invalidInput({ phoneCode: { code: 'required' } });
  const scope = { phone, purpose: 'prove-number', asker: caller.id } as const;
  return checkCode(context, scope, 'phoneCode', code);
}

/** The latest proof wins, unless the number is the only way into an account that is in use. */
async function takeNumber(write: Write, phone: string, userId: string): Promise<void> {
  const holder = await lockHolder(write, phone);
  if (!holder || holder.id === userId) return;
  if (!holder.password_hash && !isDormant(write, holder)) {
    throw new Refusal(409, 'phone_in_use');
  }
  await releaseNumber(write, holder);
}

/** The number for buyers changes too if it was the old one, or is missing and would stay hidden. */
function contactFollows(user: UserRow): boolean {
  return user.phone === null ? !user.show_phone : user.phone === user.login_phone;
}
