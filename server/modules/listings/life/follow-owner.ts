import { getUser, type UserRow } from '#server/modules/identity/users/user-rows.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { batchedJob } from '#server/platform/jobs/batched-job.ts';
import { findListing } from '../listing-rows.ts';
import { lockListing, setHidden } from '../save-listing.ts';
import { applyEvent } from './apply-event.ts';

/** Each ad is locked, indexed and shown anew in its threads, which takes about a millisecond. */
export const ADS_PER_BATCH = 10;

/**
 * Brings the next of an account's ads into line with it: hidden, shown again or deleted. The place
 * is kept in `unsettled_owners` and not in the job, so that a later change of the account restarts
 * any run that is under way. Gives 'more' until all are done.
 */
export async function settleSomeAds(write: Write, ownerId: string): Promise<'more' | undefined> {
  const { db } = write;
  await write.lock(`user:${ownerId}`);
  const unsettled = await db
    .selectFrom('unsettled_owners')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .executeTakeFirst();
  if (!unsettled) return undefined;

  const owner = await getUser(db, ownerId);
  const { data, nextCursor } = await newestFirst(
    db.selectFrom('listings').select('id').where('owner_id', '=', ownerId),
    { time: 'created_at', id: 'id' },
    { limit: ADS_PER_BATCH, cursor: unsettled.next_cursor ?? undefined },
  );
  for (const { id } of data) {
    await lockListing(write, id);
    const ad = await findListing(db, id);
    if (!ad || ad.status === 'deleted') continue;
    if (owner.deleted_at) await applyEvent(write, ad, { type: 'owner_left' });
    else if (ad.hidden !== unsettled.hidden) await setHidden(write, ad, unsettled.hidden);
  }

  if (!nextCursor) {
    await db.deleteFrom('unsettled_owners').where('owner_id', '=', ownerId).execute();
    return undefined;
  }
  await db
    .updateTable('unsettled_owners')
    .set({ next_cursor: nextCursor })
    .where('owner_id', '=', ownerId)
    .execute();
  return 'more';
}

export const settleAdsJob = batchedJob('settle-ads-of-owner', settleSomeAds);

/** One row hides all of an account's ads at once: see `ownersBeingHidden`. */
export async function followOwner(write: Write, owner: UserRow): Promise<void> {
  const hidden = flag(Boolean(owner.suspended_at ?? owner.deleted_at));
  const row = { owner_id: owner.id, hidden, next_cursor: null };
  await write.db
    .insertInto('unsettled_owners')
    .values(row)
    .onConflict((conflict) => conflict.column('owner_id').doUpdateSet(row))
    .execute();
  // A deleted account's ads take their turn among the rest of its data.
  if (!owner.deleted_at) await settleAdsJob.start(write, owner.id);
}
