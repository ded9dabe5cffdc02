import type { NotificationType } from '#domain/notifications/notification-types.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { ListingChange } from './hooks.ts';
import type { ListingRow } from './listing-rows.ts';
import { ownListings } from './listing-rows.ts';

/** Held by whatever changes a listing or writes in one of its conversations. */
export function lockListing(write: Write, id: string): Promise<void> {
  return write.lock(`listing:${id}`);
}

/** All of an account's ads, as they are once locked. The caller holds the account's lock. */
export async function lockOwnListings(write: Write, ownerId: string): Promise<ListingRow[]> {
  const own = ownListings(write.db, ownerId).orderBy('id');
  for (const { id } of await own.clearSelect().select('id').execute()) await lockListing(write, id);
  return own.execute();
}

export async function insertListing(write: Write, row: ListingRow): Promise<ListingRow> {
  await write.db.insertInto('listings').values(row).execute();
  return announce(write, { before: undefined, after: row });
}

/** Every change to a listing goes through here, so that the index, threads and devices follow. */
export async function updateListing(
  write: Write,
  before: ListingRow,
  changes: Partial<ListingRow>,
): Promise<ListingRow> {
  const after = await write.db
    .updateTable('listings')
    .set({ ...changes, updated_at: write.now })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return announce(write, { before, after });
}

async function announce(write: Write, change: ListingChange): Promise<ListingRow> {
  write.changed(change.after.owner_id, 'listing', change.after.id);
  for (const module of write.context.modules) await module.onListingChange?.(write, change);
  return change.after;
}

export function notifyOwner(write: Write, row: ListingRow, type: NotificationType) {
  return notify(write, row.owner_id, {
    type,
    values: { title: row.title, status: row.status, reason: row.status_reason ?? '' },
    // A deleted ad has no page to open.
    listingId: row.status === 'deleted' ? undefined : row.id,
  });
}
