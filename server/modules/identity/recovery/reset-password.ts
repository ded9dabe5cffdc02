import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { sendAccountLetter } from '../account/account-letter.ts';
import { setPassword } from '../account/credentials.ts';
import { hashLoginPassword } from '../sessions/passwords.ts';
import { lockUser, updateUser } from '../users/update-user.ts';
import { findUserByEmail, getUser, uniqueKey } from '../users/user-rows.ts';
import {
  countFreshTokens,
  issueResetToken,
  spendResetToken,
  userOfResetToken,
} from './reset-tokens.ts';

/** Nobody can flood an inbox, and an owner who meets this limit already holds links that work. */
export const MAX_FRESH_LINKS = 3;

/** The token is made here, so that the queue never holds it. */
export const mailResetLink: Job<string> = {
  type: 'mail-reset-link',
  concurrency: 4,
  async run(context, email) {
    const link = await transact(context, (write) => newLink(write, email));
    if (!link) return;
    try {
      await sendAccountLetter(context, link.user, 'reset', `/reset-password?token=${link.token}`);
    } catch (error) {
      // A link that never left must not count against the limit.
      await transact(context, (write) => spendResetToken(write, link.token));
      throw error;
    }
  },
};

async function newLink(write: Write, email: string) {
  const found = await findUserByEmail(write.db, email);
  const user = found && (await lockUser(write, found.id));
  if (!user || (await countFreshTokens(write, user.id)) >= MAX_FRESH_LINKS) return undefined;
  return { user, token: await issueResetToken(write, user.id) };
}

/** The account is looked up later, so that not even timing tells whether there is one. */
export function requestReset(context: Context, email: string): Promise<void> {
  const mergeKey = uniqueKey(email);
  return transact(context, (write) => enqueue(write, mailResetLink, email, { mergeKey }));
}

/** Returns whose password it was. */
export async function resetPassword(context: Context, token: string, password: string) {
  const userId = await userOfResetToken(context, token);
  if (!userId) throw new Refusal(400, 'bad_reset_link');
  const { login_phone } = await getUser(context.db, userId);
  const passwordHash = await hashLoginPassword(context, password, login_phone);
  return transact(context, async (write) => {
    if (!(await spendResetToken(write, token))) throw new Refusal(400, 'bad_reset_link');
    await setPassword(write, userId, passwordHash);
    // The link reached them, which proves the address.
    await updateUser(write, userId, { email_confirmed: 1 });
    return userId;
  });
}
