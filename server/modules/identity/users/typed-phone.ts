import { parsePhone } from '#domain/phones/parse-phone.ts';
import { invalidInput } from '#server/platform/refusal.ts';

/** A typed number as E.164, or null if none was typed. */
export function typedPhone(typed: string | null | undefined): string | null {
  if (!typed) return null;
  const phone = parsePhone(typed);
  if (!phone) throw invalidInput({ phone: { code: 'bad_phone' } });
  return phone;
}
