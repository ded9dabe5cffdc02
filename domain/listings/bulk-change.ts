import { type AdEvent, applies } from './ad-life.ts';
import type { Listing } from './listing.ts';
import { endOfLife, isRenewable } from './renewal.ts';
import { EXPIRED_REASON } from './status-reasons.ts';

export const BULK_CHANGES = ['renew', 'pause', 'resume', 'sell', 'delete'] as const;
export type BulkChange = (typeof BULK_CHANGES)[number];

/** A larger selection becomes several calls. */
export const ADS_PER_BULK_CALL = 100;

export interface BulkResult {
  /** The ads that are now as asked, whether or not this call had to change them. */
  data: string[];
  skipped: { id: string; code: string; message: string }[];
}

export const STATUS_AFTER = {
  renew: 'approved',
  pause: 'deactivated',
  resume: 'approved',
  sell: 'sold',
  delete: 'deleted',
} as const satisfies Record<BulkChange, Listing['status']>;

type Ad = Pick<Listing, 'status' | 'statusReason' | 'takenDown' | 'publishedAt'>;

export const isExpired = ({ status, statusReason }: Pick<Ad, 'status' | 'statusReason'>) =>
  status === 'deactivated' && statusReason === EXPIRED_REASON;

/** The owner's event that makes this change to an ad, or why there is none, worded as `error.<why>`. */
export function planChange(
  change: BulkChange,
  ad: Ad,
  now: Date,
): { event: AdEvent } | { why: string } {
  const type = change === 'renew' && isExpired(ad) ? 'resume' : change;
  if (applies(type, ad)) {
    const isEarly = type === 'renew' && !isRenewable(ad.publishedAt, now);
    return isEarly ? { why: 'too_early_to_renew' } : { event: { type } };
  }
  if (ad.status === STATUS_AFTER[change]) return { why: 'nothing_to_change' };
  return { why: `ad_is_${ad.takenDown ? 'taken_down' : ad.status}` };
}

/** What a device shows of an ad until the server has made the change. */
export function asChanged<Shown extends Listing>(ad: Shown, change: BulkChange, at: string): Shown {
  if (!('event' in planChange(change, ad, new Date(at)))) return ad;
  const status = STATUS_AFTER[change];
  if (status !== 'approved')
    return { ...ad, status, statusReason: null, reserved: false, expiresAt: null };
  const publishedAt =
    ad.publishedAt && !isRenewable(ad.publishedAt, new Date(at)) ? ad.publishedAt : at;
  return { ...ad, status, statusReason: null, publishedAt, expiresAt: endOfLife(publishedAt) };
}
