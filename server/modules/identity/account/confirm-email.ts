import { DAY_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { sign, unsign } from '../sessions/signed-value.ts';
import { updateUser } from '../users/update-user.ts';
import { findUser, type UserRow } from '../users/user-rows.ts';
import { sendAccountLetter } from './account-letter.ts';

export const CONFIRMATION_LIFETIME_MS = 7 * DAY_MS;

/** The address is signed too, so that a link sent to one cannot confirm the next. */
const purposeFor = (user: UserRow) => `confirm-email ${user.email_key}`;

export const mailConfirmation: Job<string> = {
  type: 'mail-confirmation',
  concurrency: 4,
  async run(context, userId) {
    const user = await findUser(context.db, userId);
    if (!user?.email || user.email_confirmed) return;
    const expiry = context.now().getTime() + CONFIRMATION_LIFETIME_MS;
    const code = sign(context, purposeFor(user), `${userId}.${expiry}`);
    await sendAccountLetter(context, user, 'confirm', `/confirm-email?code=${code}`);
  },
};

export function askForConfirmation(write: Write, userId: string): Promise<void> {
  return enqueue(write, mailConfirmation, userId, { mergeKey: userId });
}

export async function confirmEmail(write: Write, code: string): Promise<void> {
  const [userId = ''] = code.split('.');
  await write.lock(`user:${userId}`);
  const user = await findUser(write.db, userId);
  if (!user || !vouchesFor(write.context, user, code)) throw new Refusal(400, 'bad_confirm_link');
  await updateUser(write, userId, { email_confirmed: 1 });
}

function vouchesFor(context: Context, user: UserRow, code: string): boolean {
  const expiry = unsign(context, purposeFor(user), code)?.split('.')[1];
  return Number(expiry) > context.now().getTime();
}
