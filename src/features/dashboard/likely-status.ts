import type { MyListing } from '#src/db/queries/my-listings.ts';

/** An ad that has not left the device will most likely be approved, so it is treated as one. */
export function likelyStatus({ onServer, status }: MyListing) {
  return !onServer && status === 'pending' ? 'approved' : status;
}
