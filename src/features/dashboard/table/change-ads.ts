import { type BulkChange, planChange, STATUS_AFTER } from '#domain/listings/bulk-change.ts';
import { sync } from '#src/data/sync.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { likelyStatus } from '../likely-status.ts';

/** Parts the ads that a change applies to from the others, which are grouped by the reason. */
export function planFor(change: BulkChange, ads: MyListing[]) {
  const now = new Date();
  const due: MyListing[] = [];
  const left = new Map<string, MyListing[]>();
  for (const ad of ads) {
    const known = { ...ad, status: likelyStatus(ad), publishedAt: ad.publishedAt ?? ad.createdAt };
    const plan = planChange(change, known, now);
    if ('event' in plan) due.push(ad);
    else if (!left.get(plan.why)?.push(ad)) left.set(plan.why, [ad]);
  }
  return { due, left };
}

export async function changeAds(change: BulkChange, ads: MyListing[]): Promise<void> {
  const ids = ads.filter(({ onServer }) => onServer).map(({ id }) => id);
  if (ids.length > 0) await sync.perform({ type: 'changeListings', payload: { ids, change } });
  // An ad that has not left the device is changed in its own lane, where a deletion calls off its post.
  for (const { id } of ads.filter(({ onServer }) => !onServer)) {
    await sync.perform({ type: 'setListingStatus', payload: { id, status: STATUS_AFTER[change] } });
  }
}
