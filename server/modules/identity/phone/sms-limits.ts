import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#domain/timing.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Destination } from './sms-codes.ts';

/** A country other than the site's may use this share of a day's texts. */
const FOREIGN_SHARE = 0.1;

interface Limit {
  /** The texts that agree with this one in these columns are counted. */
  by: (keyof Destination)[];
  texts: number;
  withinMs: number;
}

const VISITOR_LIMITS: Limit[] = [
  { by: ['phone_hash'], texts: 12, withinMs: DAY_MS },
  // Lower than the number's own, so that a stranger at one address cannot use that up.
  { by: ['phone_hash', 'address_hash'], texts: 8, withinMs: DAY_MS },
  { by: ['phone_hash', 'address_hash'], texts: 4, withinMs: HOUR_MS },
  // A whole mobile network may share one address.
  { by: ['address_hash'], texts: 30, withinMs: HOUR_MS },
];

/** How long until the limit allows another text: 0 if it does now. */
async function msToWait(write: Write, destination: Destination, { by, texts, withinMs }: Limit) {
  const since = timeIn(write.context, -withinMs);
  let sent = write.db.selectFrom('sms_codes').select('created_at').where('created_at', '>', since);
  for (const column of by) sent = sent.where(column, '=', destination[column]);
  const blocking = await sent
    .orderBy('created_at', 'desc')
    .limit(1)
    .offset(texts - 1)
    .executeTakeFirst();
  return blocking ? Date.parse(blocking.created_at) - Date.parse(since) : 0;
}

/**
 * Refuses a text that is one too many. Texts cost money, so they are counted in the store: the rate
 * limiter would forget them at a restart, and would count refused calls too.
 */
export async function checkSmsLimits(write: Write, destination: Destination, isForeign: boolean) {
  const { settings, log } = write.context;
  await write.lock('sms-limits');

  const caps: Limit[] = [{ by: [], texts: settings.SMS_DAILY_LIMIT, withinMs: DAY_MS }];
  if (isForeign) {
    const texts = Math.ceil(settings.SMS_DAILY_LIMIT * FOREIGN_SHARE);
    caps.push({ by: ['country'], texts, withinMs: DAY_MS });
  }
  for (const limit of [...caps, ...(settings.RATE_LIMITS === 'on' ? VISITOR_LIMITS : [])]) {
    const waitMs = await msToWait(write, destination, limit);
    if (waitMs === 0) continue;
    const retryAfterSeconds = Math.ceil(waitMs / SECOND_MS);
    if (caps.includes(limit)) {
      log.warn({ country: destination.country }, 'A text was refused by SMS_DAILY_LIMIT');
      throw new Refusal(429, 'sms_daily_limit', { retryAfterSeconds });
    }
    const values = { minutes: Math.ceil(waitMs / MINUTE_MS), hours: Math.ceil(waitMs / HOUR_MS) };
    throw new Refusal(429, 'too_many_codes', { retryAfterSeconds, values });
  }
}
