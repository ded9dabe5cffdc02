import type { StatusChange } from '#domain/listings/listing-input.ts';
import { type StatusActor, transitionOf } from '#domain/listings/listing-status.ts';
import type { NotificationType } from '#domain/notifications/notification-types.ts';
import { isStaff } from '#domain/users/roles.ts';
import { attachPhotos } from '#server/modules/media/photos/photo-rows.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { isRenewable, type ListingRow, visibleListing } from './listing-rows.ts';
import { lockListing, notifyOwner, updateListing } from './save-listing.ts';

export async function changeStatus(
  write: Write,
  actor: Actor,
  id: string,
  { status, reason, buyerId }: StatusChange,
): Promise<ListingRow> {
  await lockListing(write, id);
  const before = await visibleListing(write.db, id, actor);
  const roles: StatusActor[] = [];
  if (before.owner_id === actor.id) roles.push('owner');
  if (isStaff(actor.role)) roles.push('moderator');
  if (roles.length === 0) throw new Refusal(403, 'not_your_listing');
  if (before.status === status) return before;

  const transition = transitionOf({ ...before, takenDown: before.taken_down === 1 }, status);
  if (!transition) throw new Refusal(409, 'bad_transition');
  const role = roles.find((role) => transition.by.includes(role));
  if (!role) throw new Refusal(403, before.taken_down ? 'taken_down' : 'forbidden');
  if (status === 'rejected' && !reason) throw invalidInput({ reason: { code: 'required' } });

  const byModerator = role === 'moderator';
  const heldSinceEdit = status === 'approved' && !byModerator && before.holds !== '[]';
  if (heldSinceEdit) return updateListing(write, before, { status: 'pending', sold_to: null });

  if (status === 'deleted') await attachPhotos(write, before.owner_id, `listing:${id}`, []);
  // Otherwise a pause would lift an ad to the top of the list, and restart its count of reports.
  const keepsDate = !byModerator && !isRenewable(before, write.context.now());
  const publishedAt = keepsDate ? before.published_at : write.now;
  const row = await updateListing(write, before, {
    status,
    status_reason: (byModerator && status !== 'approved' && reason) || null,
    taken_down: flag(byModerator && status === 'deactivated'),
    reserved_for: null,
    ...(status === 'approved' && { holds: '[]', sold_to: null, published_at: publishedAt }),
    ...(status === 'sold' && { sold_to: buyerId === undefined ? before.reserved_for : buyerId }),
    ...(status === 'deleted' && { photos: '[]', description: '' }),
  });
  await announce(write, row, transition.notification, byModerator ? actor : undefined, reason);
  return row;
}

/** Also stops an ad that is paused or sold, which its owner could otherwise bring back. */
export async function takeDown(write: Write, moderator: Actor, ad: ListingRow, reason: string) {
  const row = await updateListing(write, ad, {
    status: 'deactivated',
    status_reason: reason,
    taken_down: 1,
    reserved_for: null,
  });
  await announce(write, row, 'listing_deactivated', moderator, reason);
}

async function announce(
  write: Write,
  row: ListingRow,
  action: NotificationType,
  moderator: Actor | undefined,
  note: StatusChange['reason'],
) {
  if (moderator) {
    await recordStaffAction(write, moderator, {
      action,
      subjectId: row.id,
      subject: row.title,
      note,
    });
  }
  await notifyOwner(write, row, action);
}
