import { readSite } from '#server/modules/market/brand/read-site.ts';
import type { Context } from '#server/platform/context.ts';
import { sendMail } from '#server/platform/mail/send-mail.ts';
import { wordsIn } from '#server/platform/texts.ts';
import type { UserRow } from '../users/user-rows.ts';

export type Addressee = Pick<UserRow, 'email' | 'username' | 'locale'>;

/** Each is worded as `mail.<kind>.subject`, `.body`, `.action` and `.footnote`. */
export type AccountLetter =
  'confirm' | 'reset' | 'passwordChanged' | 'emailChanged' | 'phoneChanged';

export async function sendAccountLetter(
  context: Context,
  { email, username, locale }: Addressee,
  kind: AccountLetter,
  path: string,
): Promise<void> {
  const word = wordsIn(locale);
  const values = { username, site: (await readSite(context)).name };
  return sendMail(context, {
    to: email,
    locale,
    subject: word(`mail.${kind}.subject`, values),
    body: word(`mail.${kind}.body`, values),
    action: { label: word(`mail.${kind}.action`), path },
    footnote: word(`mail.${kind}.footnote`),
  });
}
