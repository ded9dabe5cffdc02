import { DAY_MS } from '../timing.ts';
import type { Listing } from './listing.ts';

/** A renewed ad returns to the top of the list, so renewal opens only near its end. */
export const RENEWAL_OPENS_MS = 7 * DAY_MS;

export function expiresSoon({ expiresAt }: Pick<Listing, 'expiresAt'>, now: Date): boolean {
  return expiresAt !== null && Date.parse(expiresAt) - now.getTime() <= RENEWAL_OPENS_MS;
}
