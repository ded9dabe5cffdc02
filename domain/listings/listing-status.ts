import type { NotificationType } from '../notifications/notification-types.ts';

export const LISTING_STATUSES = [
  'pending',
  'approved',
  'rejected',
  'deactivated',
  'sold',
  'deleted',
] as const;
export type ListingStatus = (typeof LISTING_STATUSES)[number];

export type StatusActor = 'owner' | 'moderator';

interface Transition {
  from: readonly ListingStatus[];
  to: ListingStatus;
  by: readonly StatusActor[];
  notification: NotificationType;
}

const ANYONE = ['owner', 'moderator'] as const;
const NOT_DELETED = LISTING_STATUSES.filter((status) => status !== 'deleted');

const TRANSITIONS: readonly Transition[] = [
  { from: ['pending'], to: 'approved', by: ['moderator'], notification: 'listing_approved' },
  {
    from: ['pending', 'approved'],
    to: 'rejected',
    by: ['moderator'],
    notification: 'listing_rejected',
  },
  { from: ['approved'], to: 'deactivated', by: ANYONE, notification: 'listing_deactivated' },
  {
    from: ['deactivated', 'sold'],
    to: 'approved',
    by: ['owner'],
    notification: 'listing_activated',
  },
  { from: ['approved'], to: 'sold', by: ['owner'], notification: 'listing_sold' },
  { from: NOT_DELETED, to: 'deleted', by: ANYONE, notification: 'listing_deleted' },
];

/** The move from a listing's status to another, if there is one, and who may make it. */
export function transitionOf(
  listing: { status: ListingStatus; takenDown: boolean },
  to: ListingStatus,
): Transition | undefined {
  const transition = TRANSITIONS.find((t) => t.to === to && t.from.includes(listing.status));
  // What a moderator took down, only a moderator puts back.
  if (transition && listing.takenDown && to === 'approved') {
    return { ...transition, by: ['moderator'] };
  }
  return transition;
}

/** A sold ad keeps its page. The others are seen by their owner and by staff alone. */
export function hasPublicPage(status: ListingStatus): boolean {
  return status === 'approved' || status === 'sold';
}
