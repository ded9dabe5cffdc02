import { parsePhone } from '#domain/phones/parse-phone.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import { invalidInput } from '#server/platform/refusal.ts';

/** A typed number as E.164, or undefined if it is not a number. */
export async function readPhone(db: Db, typed: string): Promise<string | undefined> {
  return parsePhone(typed, (await currentMarket(db)).country.code);
}

export async function requiredPhone(db: Db, typed: string): Promise<string> {
  const phone = await readPhone(db, typed);
  if (!phone) throw invalidInput({ phone: { code: 'bad_phone' } });
  return phone;
}

/** Null if none was typed. */
export async function typedPhone(db: Db, typed: string | null | undefined): Promise<string | null> {
  return typed ? requiredPhone(db, typed) : null;
}
