import type { Locale } from '#domain/locales.ts';
import { mobileCountry } from '#domain/phones/parse-phone.ts';
import { readSite } from '#server/modules/market/brand/read-site.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { fitsOneSms } from '#server/platform/sms/coding.ts';
import { SmsFailure } from '#server/platform/sms/gateway.ts';
import { gatewayOf } from '#server/platform/sms/gateway-of.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { keyedHash } from '../sessions/signed-value.ts';
import { CODE_LIFETIME_MS, type CodeScope, issueCode, withdrawCode } from './sms-codes.ts';
import { checkSmsLimits } from './sms-limits.ts';

/**
 * The last line lets a browser fill the code in, on this site only. Where a long name or host would
 * need a second SMS, which costs double and which Kannel may drop, the words are cut instead.
 */
async function codeText(context: Context, locale: Locale, code: string): Promise<string> {
  const site = (await readSite(context)).name;
  const originLine = `@${new URL(context.settings.PUBLIC_URL).hostname} #${code}`;
  const full = `${wordsIn(locale)('sms.code', { code, site })}\n\n${originLine}`;
  return fitsOneSms(full) ? full : `${code}\n\n${originLine}`;
}

/** It never reads the accounts, so neither its answer nor its time tells whether the number has one. */
export async function sendCode(
  context: Context,
  scope: CodeScope,
  { address, locale }: { address: string; locale: Locale },
): Promise<void> {
  const gateway = gatewayOf(context.settings);
  if (!gateway) throw new Refusal(400, 'sms_off');
  const country = mobileCountry(scope.phone);
  if (!country) throw invalidInput({ phone: { code: 'not_mobile' } });
  const isForeign = country !== (await currentMarket(context.db)).country.code;
  if (isForeign && !context.settings.SMS_COUNTRIES.includes(country)) {
    throw invalidInput({ phone: { code: 'sms_country' } });
  }

  const destination = {
    phone_hash: keyedHash(context, 'sms-phone', scope.phone),
    address_hash: keyedHash(context, 'sms-address', address),
    country,
  };
  const { id, code } = await transact(context, async (write) => {
    await checkSmsLimits(write, destination, isForeign);
    return issueCode(write, scope, destination);
  });

  // Sent now and not by a job, so that the person who waits hears of a failure.
  const text = await codeText(context, locale, code);
  try {
    await gateway.send({ to: scope.phone, text, validMs: CODE_LIFETIME_MS });
  } catch (error) {
    if (!(error instanceof SmsFailure)) throw error;
    if (error.kind !== 'unsure') await withdrawCode(context, id);
    if (error.kind === 'recipient') throw invalidInput({ phone: { code: 'not_mobile' } });
    context.log.error({ reason: error.message }, 'A text was not sent. Run joutia doctor');
    throw new Refusal(503, 'sms_unavailable');
  }
}
