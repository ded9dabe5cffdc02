import { hash, verify } from '@node-rs/argon2';

/** argon2id, the library's default, at OWASP's recommended cost. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

// Keyboards differ in how they compose the same accented or Arabic letter.
const normalised = (password: string) => password.normalize('NFC');

export function hashPassword(password: string): Promise<string> {
  return hash(normalised(password), COST);
}

/** Takes as long without a hash, so that timing does not tell which accounts exist. */
export async function passwordMatches(stored: string | undefined, password: string) {
  if (stored) return verify(stored, normalised(password));
  await hashPassword(password);
  return false;
}
