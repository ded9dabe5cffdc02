import type { Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { dropResetTokens } from '../recovery/reset-tokens.ts';
import { endSessions } from '../sessions/sessions.ts';
import { claimEmail } from '../users/create-user.ts';
import { lockUser, updateUser } from '../users/update-user.ts';
import type { UserRow } from '../users/user-rows.ts';
import { type Addressee, sendAccountLetter } from './account-letter.ts';
import { askForConfirmation } from './confirm-email.ts';

const WAYS_BACK = {
  passwordChanged: '/forgot-password',
  emailChanged: '/contact',
  phoneChanged: '/contact',
};
type Change = keyof typeof WAYS_BACK;

/** Tells the owner, in case the change was not theirs. */
export const mailChangeNotice: Job<Addressee & { change: Change }> = {
  type: 'mail-change-notice',
  run: (context, { change, ...to }) => sendAccountLetter(context, to, change, WAYS_BACK[change]),
};

export async function tellOwner(
  write: Write,
  { email, username, locale }: UserRow,
  change: Change,
) {
  if (email) await enqueue(write, mailChangeNotice, { email, username, locale, change });
}

/** Ends every session but `keptSession`, and every link that could set another password. */
export async function setPassword(
  write: Write,
  userId: string,
  passwordHash: string,
  keptSession?: string,
): Promise<void> {
  const user = await lockUser(write, userId);
  await updateUser(write, userId, { password_hash: passwordHash });
  await dropResetTokens(write, userId);
  await endSessions(write, userId, { except: keptSession });
  await tellOwner(write, user, 'passwordChanged');
}

/** The same address, in whatever case, needs no new confirmation. */
export async function setEmail(write: Write, userId: string, email: string) {
  const user = await lockUser(write, userId);
  const claimed = await claimEmail(write, userId, email);
  if (claimed.email_key === user.email_key) {
    return { user: await updateUser(write, userId, claimed), linkSent: false };
  }
  await dropResetTokens(write, userId);
  await askForConfirmation(write, userId);
  await tellOwner(write, user, 'emailChanged');
  return {
    user: await updateUser(write, userId, { ...claimed, email_confirmed: 0 }),
    linkSent: true,
  };
}
