import { parsePhone } from '#domain/phones/parse-phone.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import { invalidInput } from '#server/platform/refusal.ts';

/** A typed number as E.164, or null if none was typed. */
export async function typedPhone(db: Db, typed: string | null | undefined): Promise<string | null> {
  if (!typed) return null;
  const phone = parsePhone(typed, (await currentMarket(db)).country.code);
  if (!phone) throw invalidInput({ phone: { code: 'bad_phone' } });
  return phone;
}
