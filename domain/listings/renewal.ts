import { LISTING_LIFETIME_DAYS } from '../limits.ts';
import { DAY_MS } from '../timing.ts';
import type { Listing } from './listing.ts';

export const LISTING_LIFETIME_MS = LISTING_LIFETIME_DAYS * DAY_MS;
/** A renewed ad returns to the top of the list, so renewal opens only near its end. */
export const RENEWAL_OPENS_MS = 7 * DAY_MS;

export function expiresSoon({ expiresAt }: Pick<Listing, 'expiresAt'>, now: Date): boolean {
  return expiresAt !== null && Date.parse(expiresAt) - now.getTime() <= RENEWAL_OPENS_MS;
}

export function endOfLife(publishedAt: string): string {
  return new Date(Date.parse(publishedAt) + LISTING_LIFETIME_MS).toISOString();
}

/** In its last week, or past its end. */
export function isRenewable(publishedAt: string | null, now: Date): boolean {
  return publishedAt === null || expiresSoon({ expiresAt: endOfLife(publishedAt) }, now);
}
