import type { Locale } from '#domain/locales.ts';
import { nameKey } from '#domain/text/names.ts';
import type { CodeSignIn } from '#domain/users/account-input.ts';
import { displayName } from '#domain/users/display-name.ts';
import { isStaff } from '#domain/users/roles.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { admit } from '../sessions/log-in.ts';
import type { SessionRow } from '../sessions/sessions.ts';
import { createUser } from '../users/create-user.ts';
import { requiredPhone } from '../users/typed-phone.ts';
import type { UserRow } from '../users/user-rows.ts';
import { isDormant, lockHolder, releaseNumber } from './proved-numbers.ts';
import { checkCode } from './sms-codes.ts';

/** Opens the account that proved this number, or makes one. It never opens one that only named it. */
export async function signInByCode(
  context: Context,
  { code, name, ticket, remember, ...typed }: CodeSignIn,
  { userAgent, locale }: { userAgent: string | undefined; locale: Locale },
): Promise<SessionRow> {
  const phone = await requiredPhone(context.db, typed.phone);
  const scope = { phone, purpose: 'sign-in', asker: ticket } as const;
  const spendCode = await checkCode(context, scope, 'code', code);

  return transact(context, async (write) => {
    await spendCode(write);
    const holder = await lockHolder(write, phone);
    if (holder && isTheirs(write, holder, name)) {
      if (isStaff(holder.role)) throw new Refusal(403, 'staff_use_password');
      return admit(write, holder, { userAgent, remember });
    }
    if (!name) throw new Refusal(400, 'name_required', { fields: { name: { code: 'required' } } });
    if (holder) await releaseNumber(write, holder);
    const number = { phone, loginPhone: phone, loginPhoneProved: true };
    const user = await createUser(write, { ...number, name, locale, role: 'user' });
    return admit(write, user, { userAgent, remember });
  });
}

/** A dormant account's number may have a new owner, who will not know the account's name. */
function isTheirs(write: Write, holder: UserRow, name: string | undefined): boolean {
  if (!isDormant(write, holder)) return true;
  return name !== undefined && nameKey(name) === nameKey(displayName(holder));
}
