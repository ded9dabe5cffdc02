import type { NotificationType } from '../notifications/notification-types.ts';
import type { ListingStatus } from './listing-status.ts';
import { isRenewable } from './renewal.ts';
import { EXPIRED_REASON } from './status-reasons.ts';

/** All that can happen to an ad apart from its words and photos. Only `nextState` changes it. */
export interface AdState {
  status: ListingStatus;
  statusReason: string | null;
  /** Why it needs a moderator before buyers may see what it now says. */
  holds: string[];
  takenDown: boolean;
  verified: boolean;
  reservation: { buyerId: string; price: number | null } | null;
  soldTo: string | null;
  publishedAt: string | null;
}

export type AdEvent =
  // The owner
  | { type: 'pause' | 'resume' | 'renew' | 'delete' | 'owner_left' }
  | { type: 'edit'; holds: string[]; onlyPrice: boolean }
  /** Without `buyerId`, the ad is sold to whoever reserved it. */
  | { type: 'sell'; buyerId?: string | null }
  // Buyers
  | { type: 'reserve'; buyerId: string; price: number }
  | { type: 'withdraw' | 'buyer_left' }
  | { type: 'reported'; count: number }
  // Moderators
  | { type: 'approve' | 'put_back' | 'dismiss_reports' }
  | { type: 'reject' | 'take_down' | 'remove'; reason?: string }
  | { type: 'verify'; verified: boolean }
  // The clock
  | { type: 'expire' };

export type ReservationEnd =
  | 'withdrawn'
  | 'sold'
  | 'sold_elsewhere'
  | 'paused'
  | 'expired'
  | 'moderated'
  | 'deleted'
  | 'buyer_left'
  | 'seller_left';

export interface Outcome {
  state: AdState;
  /** What the owner is told. */
  notification?: NotificationType;
  /** Why the ad's reservation ended, if it had one that did. */
  reservationEnd?: ReservationEnd;
  sale?: { buyerId: string | null; agreedPrice: number | null };
}

/** What a device knows of an ad is enough to tell which of its owner's events apply. */
type Known = Pick<AdState, 'status' | 'takenDown'> & Partial<AdState>;

const isReportHold = (hold: string) => hold.startsWith('reported:');

/** A sold ad stays sold while an edit of it waits, or after that edit was rejected. */
export function awaitsModerator({ status, holds = [], statusReason }: Known): boolean {
  return status === 'pending' || (status === 'sold' && holds.length > 0 && !statusReason);
}

export function applies(type: AdEvent['type'], ad: Known): boolean {
  const { status, takenDown } = ad;
  const isPaused = status === 'deactivated' && !takenDown;
  switch (type) {
    case 'pause':
    case 'expire':
    case 'reported':
    case 'renew':
      return status === 'approved';
    case 'resume':
      return isPaused || status === 'sold';
    case 'sell':
      return isPaused || status === 'approved';
    case 'reserve':
      return status === 'approved' && !ad.reservation;
    case 'withdraw':
    case 'buyer_left':
      return Boolean(ad.reservation);
    case 'approve':
      return awaitsModerator(ad);
    case 'reject':
      return awaitsModerator(ad) || status === 'approved';
    case 'take_down':
      return isPaused || status === 'approved' || status === 'sold';
    case 'put_back':
      return takenDown;
    case 'dismiss_reports':
      return status === 'pending' && Boolean(ad.holds?.some(isReportHold));
    case 'edit':
    case 'verify':
    case 'delete':
    case 'remove':
    case 'owner_left':
      return status !== 'deleted';
  }
}

export function firstState(holds: string[], now: string): AdState {
  const waits = holds.length > 0;
  return {
    status: waits ? 'pending' : 'approved',
    statusReason: null,
    holds,
    takenDown: false,
    verified: false,
    reservation: null,
    soldTo: null,
    publishedAt: waits ? null : now,
  };
}

/** The state machine of an ad. Undefined if the event does not apply in this state. */
export function nextState(ad: AdState, event: AdEvent, now: string): Outcome | undefined {
  if (!applies(event.type, ad)) return undefined;
  switch (event.type) {
    case 'pause':
      return offline(ad, 'deactivated', 'paused');
    case 'expire':
      return offline(ad, 'deactivated', 'expired', EXPIRED_REASON);
    case 'take_down':
      return offline(ad, 'deactivated', 'moderated', event.reason);
    case 'reject':
      return ad.status === 'sold'
        ? { state: { ...ad, statusReason: event.reason ?? null }, notification: 'listing_rejected' }
        : offline(ad, 'rejected', 'moderated', event.reason);
    case 'delete':
      return offline(ad, 'deleted', 'deleted');
    case 'remove':
      return offline(ad, 'deleted', 'moderated', event.reason);
    case 'owner_left':
      return offline(ad, 'deleted', 'seller_left');
    case 'resume':
      return resume(ad, now);
    case 'renew':
      return { state: { ...ad, publishedAt: dateOfReturn(ad, now) } };
    case 'approve':
      return approve(ad, now);
    case 'put_back':
      return { state: online(ad, now), notification: 'listing_activated' };
    case 'sell':
      return sell(ad, event.buyerId);
    case 'reserve':
      return { state: { ...ad, reservation: { buyerId: event.buyerId, price: event.price } } };
    case 'withdraw':
      return { state: { ...ad, reservation: null }, reservationEnd: 'withdrawn' };
    case 'buyer_left':
      return { state: { ...ad, reservation: null }, reservationEnd: 'buyer_left' };
    case 'reported':
      return { state: { ...ad, status: 'pending', holds: [`reported:${event.count}`] } };
    case 'dismiss_reports': {
      const holds = ad.holds.filter((hold) => !isReportHold(hold));
      return holds.length > 0 ? { state: { ...ad, holds } } : approve(ad, now);
    }
    case 'edit':
      return { state: edited(ad, event.holds, event.onlyPrice) };
    case 'verify':
      return {
        state: { ...ad, verified: event.verified },
        notification: event.verified ? 'listing_verified' : undefined,
      };
  }
}

function offline(
  ad: AdState,
  status: 'deactivated' | 'rejected' | 'deleted',
  cause: ReservationEnd,
  reason?: string,
): Outcome {
  const takenDown = status === 'deactivated' && cause === 'moderated';
  return {
    state: { ...ad, status, statusReason: reason || null, takenDown, reservation: null },
    notification: `listing_${status}`,
    reservationEnd: ad.reservation ? cause : undefined,
  };
}

/** A reservation outlasts a wait for a moderator, so it is kept. */
function online(ad: AdState, publishedAt: string | null): AdState {
  const cleared = { statusReason: null, holds: [], takenDown: false, soldTo: null };
  return { ...ad, ...cleared, status: 'approved', publishedAt };
}

/** A new date lifts an ad to the top and restarts its count of reports, so a pause earns none. */
function dateOfReturn({ publishedAt }: AdState, now: string) {
  return isRenewable(publishedAt, new Date(now)) ? now : publishedAt;
}

function resume(ad: AdState, now: string): Outcome {
  if (ad.holds.length > 0) {
    return { state: { ...ad, status: 'pending', statusReason: null, soldTo: null } };
  }
  return { state: online(ad, dateOfReturn(ad, now)), notification: 'listing_activated' };
}

function approve(ad: AdState, now: string): Outcome {
  const state = ad.status === 'sold' ? { ...ad, holds: [] } : online(ad, now);
  return { state, notification: 'listing_approved' };
}

function sell(ad: AdState, buyerId: string | null = ad.reservation?.buyerId ?? null): Outcome {
  const agreement = ad.reservation?.buyerId === buyerId ? ad.reservation : null;
  const cause = agreement ? 'sold' : 'sold_elsewhere';
  return {
    state: { ...ad, status: 'sold', statusReason: null, reservation: null, soldTo: buyerId },
    notification: 'listing_sold',
    reservationEnd: ad.reservation ? cause : undefined,
    sale: { buyerId, agreedPrice: agreement?.price ?? null },
  };
}

function edited(ad: AdState, found: string[], onlyPrice: boolean): AdState {
  // The moderator vouched for what the ad said then.
  const verified = ad.verified && onlyPrice;
  if (ad.status === 'pending') {
    // No edit takes an ad out of the queue, or clears its reports.
    const holds = found.length > 0 ? [...found, ...ad.holds.filter(isReportHold)] : ad.holds;
    return { ...ad, verified, holds };
  }
  const wasRejected = ad.status === 'rejected' || (ad.status === 'sold' && ad.statusReason);
  const holds = wasRejected ? [...found, 'was_rejected'] : found;
  // A pause or a take-down stands. The holds are kept, and apply when the ad is put back.
  if (ad.status === 'deactivated' || holds.length === 0) return { ...ad, verified, holds };
  const status = ad.status === 'sold' ? 'sold' : 'pending';
  return { ...ad, verified, holds, status, statusReason: null };
}
