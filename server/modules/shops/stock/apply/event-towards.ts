import type { Standing } from '#domain/csv/import-terms.ts';
import { type AdEvent, applies } from '#domain/listings/ad-life.ts';
import { stateOf } from '#server/modules/listings/life/state-columns.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';

const EVENTS: Partial<Record<Standing, AdEvent>> = {
  approved: { type: 'resume' },
  expiring: { type: 'resume' },
  deactivated: { type: 'pause' },
  expired: { type: 'expire' },
  sold: { type: 'sell' },
};

/** The event that takes an ad from one standing to another, if its owner has one. */
export function eventTowards(ad: ListingRow, from: Standing, to: Standing): AdEvent | undefined {
  const event = from === 'expiring' && to === 'approved' ? { type: 'renew' as const } : EVENTS[to];
  return event && applies(event.type, stateOf(ad)) ? event : undefined;
}
