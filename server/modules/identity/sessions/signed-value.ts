import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';

/** `purpose` is hashed too, so that a value made for one use cannot be put to another. */
export function keyedHash(context: Context, purpose: string, value: string): string {
  const hmac = createHmac('sha256', context.signingKey).update(`${purpose}\n${value}`);
  return hmac.digest('base64url');
}

export function sign(context: Context, purpose: string, value: string): string {
  return `${value}.${keyedHash(context, purpose, value)}`;
}

export function unsign(context: Context, purpose: string, signed: string): string | undefined {
  const value = signed.slice(0, signed.lastIndexOf('.'));
  const given = Buffer.from(signed);
  const expected = Buffer.from(sign(context, purpose, value));
  return given.length === expected.length && timingSafeEqual(given, expected) ? value : undefined;
}
