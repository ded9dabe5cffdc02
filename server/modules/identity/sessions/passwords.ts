import { hash, verify } from '@node-rs/argon2';
import type { Context } from '#server/platform/context.ts';
import { keyedHash } from './signed-value.ts';

/** argon2id, the library's default, at OWASP's recommended cost. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

// Keyboards differ in how they compose the same accented or Arabic letter.
const normalised = (password: string) => password.normalize('NFC');

export function hashPassword(password: string): Promise<string> {
  return hash(normalised(password), COST);
}

/**
 * For an account that signs in with a number, the salt comes from that number. Many accounts may
 * claim one number, and a single hash then finds the right one, in a time that does not tell how
 * many there are. So the password is hashed again whenever the number changes, and a
 * change of COST would have to look for hashes of the old cost too.
 */
export function hashLoginPassword(context: Context, password: string, loginPhone: string | null) {
  if (!loginPhone) return hashPassword(password);
  const salt = Buffer.from(keyedHash(context, 'password-salt', loginPhone), 'base64url');
  return hash(normalised(password), { ...COST, salt });
}

/** Takes as long without a hash, so that timing does not tell which accounts exist. */
export async function passwordMatches(stored: string | undefined, password: string) {
  if (stored) return verify(stored, normalised(password));
  await hashPassword(password);
  return false;
}
