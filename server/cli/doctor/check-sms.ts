import { DAY_MS } from '#domain/timing.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { gatewayOf } from '#server/platform/sms/gateway-of.ts';
import { FOLDER_URL } from '#server/platform/sms/sms-url.ts';
import type { Finding } from './checks.ts';

export async function checkSms(context: Context): Promise<Finding> {
  const { db, settings } = context;
  const gateway = gatewayOf(settings);
  if (!gateway) {
    const { lockedOut } = await db
      .selectFrom('users')
      .select(({ fn }) => fn.countAll<number>().as('lockedOut'))
      .where('login_phone_proved', '=', 1)
      .where('password_hash', '=', '')
      .executeTakeFirstOrThrow();
    return {
      summary: 'none is sent, so a number signs in with a password',
      warnings: [
        lockedOut > 0 &&
          `Accounts that can sign in only by a code: ${lockedOut}. Set SMS_URL again.`,
      ],
    };
  }

  const found = await gateway.check().catch(({ message }: Error) => {
    throw new Error(`${message}. Check the host, port, user and password in SMS_URL.`);
  });
  const { sent } = await db
    .selectFrom('sms_codes')
    .select(({ fn }) => fn.countAll<number>().as('sent'))
    .where('created_at', '>', timeIn(context, -DAY_MS))
    .executeTakeFirstOrThrow();
  return {
    summary: `${found}; ${sent} of ${settings.SMS_DAILY_LIMIT} texts used in the last 24 hours`,
    warnings: [
      settings.SMS_URL === FOLDER_URL &&
        'Nobody receives a code. Set SMS_URL to a gateway in public.',
      sent >= settings.SMS_DAILY_LIMIT &&
        'Codes are being refused. Look for abuse in the log, or raise SMS_DAILY_LIMIT.',
    ],
  };
}
