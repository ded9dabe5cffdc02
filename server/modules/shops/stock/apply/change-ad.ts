import type { AdValues } from '#domain/csv/csv-import.ts';
import { checkEditAhead, editListing } from '#server/modules/listings/edit-listing.ts';
import { applyEvent } from '#server/modules/listings/life/apply-event.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { updateListing } from '#server/modules/listings/save-listing.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { differences, fieldsOfValues, standingOf } from '../ad-values.ts';
import { eventTowards } from './event-towards.ts';

export async function moveTowards(write: Write, ad: ListingRow, status: AdValues['status']) {
  const event = eventTowards(ad, standingOf(ad, write.context.now()), status);
  return event ? applyEvent(write, ad, event, { inBulk: true }) : ad;
}

/**
 * Runs moderation's checks on a change of an ad, outside any transaction since they may take a
 * search. Gives the step that makes the change, as its owner would in the app.
 */
export async function checkedChange(
  context: Context,
  { ownerId, listingId }: { ownerId: string; listingId: string },
  before: AdValues,
  after: AdValues,
) {
  const changed = differences(before, after);
  const isEdit = changed.some((name) => name !== 'status' && name !== 'reference');
  const edit = isEdit ? fieldsOfValues(after) : undefined;
  const checked = edit && (await checkEditAhead(context, ownerId, listingId, edit));
  const goesOnline = after.status === 'approved' || after.status === 'expiring';

  return async (write: Write, locked: ListingRow): Promise<ListingRow> => {
    let ad = locked;
    const move = () => (changed.includes('status') ? moveTowards(write, ad, after.status) : ad);
    // An edit that is held could not be paused afterwards, and buyers must not see it first.
    if (!goesOnline) ad = await move();
    if (edit)
      ad = await editListing(write, { id: ownerId, role: 'user' }, listingId, edit, checked);
    if (changed.includes('reference'))
      ad = await updateListing(write, ad, { reference: after.reference });
    return goesOnline ? move() : ad;
  };
}
