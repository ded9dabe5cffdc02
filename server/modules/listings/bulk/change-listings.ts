import { type BulkChange, planChange } from '#domain/listings/bulk-change.ts';
import { DAY_MS } from '#domain/timing.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { applyEvent } from '../life/apply-event.ts';
import { stateOf } from '../life/state-columns.ts';
import { findListing } from '../listing-rows.ts';
import { lockListing } from '../save-listing.ts';

/** Gives the code of the reason if the ad could not be brought to the state that was asked for. */
async function changeOne(write: Write, ownerId: string, id: string, change: BulkChange) {
  await lockListing(write, id);
  const ad = await findListing(write.db, id);
  if (ad?.owner_id !== ownerId) return 'listing_not_found';
  const plan = planChange(change, stateOf(ad), new Date(write.now));
  if ('event' in plan) {
    await applyEvent(write, ad, plan.event, { inBulk: true });
    return undefined;
  }
  // Two devices may both have asked.
  const wasJustRenewed =
    plan.why === 'too_early_to_renew' && (ad.published_at ?? '') > timeIn(write.context, -DAY_MS);
  return wasJustRenewed || plan.why === 'nothing_to_change' ? undefined : plan.why;
}

/** Changes those of the owner's ads that can be, and gives the others with the reason for each. */
export async function changeListings(
  write: Write,
  ownerId: string,
  ids: string[],
  change: BulkChange,
) {
  const skipped: { id: string; code: string }[] = [];
  for (const id of ids) {
    const code = await changeOne(write, ownerId, id, change);
    if (code) skipped.push({ id, code });
  }
  return skipped;
}
