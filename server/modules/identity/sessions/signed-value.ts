import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';

/** `purpose` is signed too, so that a value made for one use cannot be put to another. */
export function sign(context: Context, purpose: string, value: string): string {
  const hmac = createHmac('sha256', context.signingKey).update(`${purpose}\n${value}`);
  return `${value}.${hmac.digest('base64url')}`;
}

export function unsign(context: Context, purpose: string, signed: string): string | undefined {
  const value = signed.slice(0, signed.lastIndexOf('.'));
  const given = Buffer.from(signed);
  const expected = Buffer.from(sign(context, purpose, value));
  return given.length === expected.length && timingSafeEqual(given, expected) ? value : undefined;
}
