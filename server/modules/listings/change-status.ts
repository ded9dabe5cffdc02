import { type AdEvent, applies } from '#domain/listings/ad-life.ts';
import type { StatusChange } from '#domain/listings/listing-input.ts';
import { isStaff } from '#domain/users/roles.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { applyEvent } from './life/apply-event.ts';
import { checkVersion, moderate } from './life/moderate.ts';
import { stateOf } from './life/state-columns.ts';
import { type ListingRow, visibleListing } from './listing-rows.ts';
import { lockListing } from './save-listing.ts';

/** The API asks for a status. What that means depends on who asks. */
function eventsMeant({ status, reason, buyerId }: StatusChange) {
  const meanings: Record<typeof status, { owner: AdEvent[]; staff: AdEvent[] }> = {
    pending: { owner: [], staff: [] },
    approved: { owner: [{ type: 'resume' }], staff: [{ type: 'approve' }, { type: 'put_back' }] },
    rejected: { owner: [], staff: [{ type: 'reject', reason }] },
    deactivated: { owner: [{ type: 'pause' }], staff: [{ type: 'take_down', reason }] },
    sold: { owner: [{ type: 'sell', buyerId }], staff: [] },
    deleted: { owner: [{ type: 'delete' }], staff: [{ type: 'remove', reason }] },
  };
  return meanings[status];
}

export async function changeStatus(
  write: Write,
  actor: Actor,
  id: string,
  change: StatusChange,
): Promise<ListingRow> {
  await lockListing(write, id);
  const ad = await visibleListing(write.db, id, actor);
  const isOwner = ad.owner_id === actor.id;
  if (!isOwner && !isStaff(actor.role)) throw new Refusal(403, 'not_your_listing');
  checkVersion(ad, change.version);

  const { owner, staff } = eventsMeant(change);
  const possible = ({ type }: AdEvent) => applies(type, stateOf(ad));
  const ownersEvent = owner.find(possible);
  // An owner's request to pause is never a take-down, even if the owner is a moderator.
  const staffEvent = isOwner && change.status === 'deactivated' ? undefined : staff.find(possible);
  if (isOwner && ownersEvent) return applyEvent(write, ad, ownersEvent);
  if (isStaff(actor.role) && staffEvent) return moderate(write, actor, ad, staffEvent);

  if (ad.status === change.status) return ad;
  if (isOwner && ad.taken_down) throw new Refusal(403, 'taken_down');
  if (ownersEvent || staffEvent) throw new Refusal(403, 'forbidden');
  throw new Refusal(409, 'bad_transition');
}
