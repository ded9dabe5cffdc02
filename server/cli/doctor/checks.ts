import { statfs } from 'node:fs/promises';
import { newId } from '#domain/ids.ts';
import { subjectWarning, vapidOf } from '#server/modules/notifications/push/vapid.ts';
import type { Context } from '#server/platform/context.ts';
import { mailFolder } from '#server/platform/mail/send-mail.ts';
import { smtpRefusalOf } from '#server/platform/mail/smtp-refusal.ts';
import type { Settings } from '#server/platform/settings.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { rehearseMail } from './rehearse-mail.ts';

const GB = 1024 ** 3;
const ATTEMPTS_THAT_WORRY = 3;

/** What a check found. One that throws has found a fault, and its error says how to fix it. */
export interface Finding {
  summary: string;
  warnings?: (string | false | undefined)[];
}

export async function checkSettings(settings: Settings): Promise<Finding> {
  const isSecure = settings.PUBLIC_URL.startsWith('https:');
  return {
    summary: `the site is at ${settings.PUBLIC_URL}`,
    warnings: [
      !isSecure &&
        'Other devices can install the app and use it offline only over HTTPS. Put a proxy in front, and set PUBLIC_URL to its https address.',
      isSecure &&
        settings.TRUST_PROXY === 'off' &&
        'Behind a proxy, all visitors share its address and its rate limits. Set TRUST_PROXY=on.',
      settings.RATE_LIMITS === 'off' && 'RATE_LIMITS=off is for benchmarks. Unset it in public.',
      settings.PUSH_ALLOW_LOOPBACK === 'on' &&
        'PUSH_ALLOW_LOOPBACK is for tests. Unset it in public.',
    ],
  };
}

export async function checkDatabase({ db, store, settings }: Context): Promise<Finding> {
  const admins = db
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .where('deleted_at', 'is', null);
  const failing = await db
    .selectFrom('jobs')
    .select('type')
    .distinct()
    .where('attempts', '>=', ATTEMPTS_THAT_WORRY)
    .execute();
  return {
    summary: store.dialect === 'sqlite' ? `SQLite in ${settings.DATA_DIR}` : 'PostgreSQL answers',
    warnings: [
      !(await admins.limit(1).executeTakeFirst()) &&
        'There is no admin. Make one: joutia user create --email E --username U --role admin',
      ...failing.map(
        ({ type }) => `Jobs of the type ${type} keep failing. The server's log says why.`,
      ),
    ],
  };
}

export async function checkStorage(settings: Settings): Promise<Finding> {
  const files = fileStoreOf(settings);
  const key = `doctor/${newId()}`;
  await files.put(key, Buffer.from(key));
  const read = await files.get(key).finally(() => files.delete(key));
  if (read?.toString() !== key) throw new Error('A file that was written could not be read back.');
  if (settings.S3_URL) return { summary: 'S3 takes, gives and deletes files' };

  const { bavail, bsize } = await statfs(settings.DATA_DIR);
  const free = (bavail * bsize) / GB;
  return {
    summary: `photos are in ${settings.DATA_DIR}, with ${free.toFixed(1)} GB free`,
    warnings: [
      free < 1 && 'The disk is nearly full. Free some space, or move DATA_DIR.',
      settings.DATABASE_URL &&
        'Several nodes must share their photos. Set S3_URL before adding one.',
    ],
  };
}

export async function checkMail(settings: Settings): Promise<Finding> {
  if (!settings.SMTP_URL) {
    return {
      summary: `written to ${mailFolder(settings)}`,
      warnings: [
        'Nobody receives mail, so nobody can reset a password. Set SMTP_URL and MAIL_FROM.',
      ],
    };
  }
  await rehearseMail(settings, settings.SMTP_URL).catch((cause: Error) => {
    // A server that knows the stranger does not exist has been willing to relay.
    if (smtpRefusalOf(cause)?.fault === 'mail') return;
    throw new Error(
      `${cause.message}. Check the host, port, user and password in SMTP_URL, and that this user may send as MAIL_FROM to any address.`,
    );
  });
  return {
    summary: 'the SMTP server takes our mail',
    warnings: [
      !settings.MAIL_FROM && 'Set MAIL_FROM to an address that the SMTP server may send as.',
    ],
  };
}

export async function checkPush(context: Context): Promise<Finding> {
  const { subject } = await vapidOf(context);
  return {
    summary: `the keys are a pair, for ${subject}`,
    warnings: [subjectWarning(context.settings)],
  };
}
