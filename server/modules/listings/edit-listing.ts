import { fieldsOf, type ListingEdit } from '#domain/listings/listing-input.ts';
import { mergeEdit } from '#domain/listings/merge-edit.ts';
import { isStaff } from '#domain/users/roles.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { columnsOf, holdsOf } from './listing-columns.ts';
import { type ListingRow, listingOf, visibleListing } from './listing-rows.ts';
import { lockListing, notifyOwner, updateListing } from './save-listing.ts';

export async function editListing(
  write: Write,
  actor: Actor,
  id: string,
  { verified, base, ...fields }: ListingEdit,
): Promise<ListingRow> {
  await lockListing(write, id);
  let row = await visibleListing(write.db, id, actor);
  const editsFields = Object.keys(fields).length > 0 || verified === undefined;
  if (editsFields && row.owner_id !== actor.id) throw new Refusal(403, 'not_your_listing');
  if (verified !== undefined && !isStaff(actor.role)) throw new Refusal(403, 'forbidden');

  if (editsFields) row = await editFields(write, row, { ...fields, base });
  if (verified !== undefined && flag(verified) !== row.verified) {
    row = await updateListing(write, row, { verified: flag(verified) });
    const action = verified ? 'listing_verified' : 'listing_unverified';
    await recordStaffAction(write, actor, { action, subjectId: id, subject: row.title });
    if (verified) await notifyOwner(write, row, 'listing_verified');
  }
  return row;
}

async function editFields(write: Write, before: ListingRow, { base, ...edit }: ListingEdit) {
  const current = fieldsOf(await listingOf(write.db, before));
  const { merged, conflicts } = mergeEdit(current, edit, base);
  if (conflicts.length > 0) {
    const fields = Object.fromEntries(
      conflicts.map((name) => [name, { code: 'changed_elsewhere' }]),
    );
    throw new Refusal(409, 'edit_conflict', { fields });
  }

  const columns = await columnsOf(write, before, merged);
  const changed = Object.entries(columns)
    .filter(([name, value]) => before[name as keyof typeof columns] !== value)
    .map(([name]) => name);
  if (changed.length === 0) return before;

  const holds = await holdsOf(write, { before, after: { ...before, ...columns } });
  if (before.status === 'rejected') holds.push('was_rejected');
  // A pause or a sale stands. The holds are kept, and apply when the ad is put back.
  const waits = holds.length > 0 && ['approved', 'rejected'].includes(before.status);
  const keepsHolds = before.status === 'pending' && holds.length === 0;
  return updateListing(write, before, {
    ...columns,
    ...(!keepsHolds && { holds: JSON.stringify(holds) }),
    ...(waits && { status: 'pending', status_reason: null }),
    // The moderator vouched for what the ad said then.
    ...(changed.some((name) => name !== 'price') && { verified: 0 }),
  });
}
