export const LISTING_STATUSES = [
  'pending',
  'approved',
  'rejected',
  'deactivated',
  'sold',
  'deleted',
] as const;
export type ListingStatus = (typeof LISTING_STATUSES)[number];

/** A sold ad keeps its page. The others are seen by their owner and by staff alone. */
export function hasPublicPage(status: ListingStatus): boolean {
  return status === 'approved' || status === 'sold';
}
