import type { Flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { ListingChange } from './hooks.ts';
import type { ListingContent, ListingRow, PromotionColumns } from './listing-rows.ts';

/** Held by whatever changes a listing or writes in one of its conversations. */
export function lockListing(write: Write, id: string): Promise<void> {
  return write.lock(`listing:${id}`);
}

export async function insertListings(write: Write, rows: ListingRow[]): Promise<void> {
  await write.db.insertInto('listings').values(rows).execute();
  for (const { owner_id, id } of rows) write.changed(owner_id, 'listing', id);
  for (const module of write.context.modules) {
    if (module.onNewListings) await module.onNewListings(write, rows);
    else
      for (const after of rows) await module.onListingChange?.(write, { before: undefined, after });
  }
}

/**
 * Changes what an ad says without any check, for the operator's own changes. A seller's edit goes
 * through `editListing`, and everything else about an ad through `applyEvent`.
 */
export async function updateListing(
  write: Write,
  before: ListingRow,
  content: Partial<ListingContent & Pick<ListingRow, 'reference'>>,
  cause: Pick<ListingChange, 'refiled'> = {},
): Promise<ListingRow> {
  const after = await write.db
    .updateTable('listings')
    .set({ ...content, version: before.version + 1, updated_at: write.now })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return announceChange(write, { before, after, ...cause });
}

/** The owner sees no difference, so their devices are not told and the ad keeps its date. */
export async function setHidden(write: Write, before: ListingRow, hidden: Flag): Promise<void> {
  await write.db.updateTable('listings').set({ hidden }).where('id', '=', before.id).execute();
  await tellModules(write, { before, after: { ...before, hidden } });
}

/** The ad keeps its version, its date and its expiry. */
export async function setPromotion(write: Write, before: ListingRow, columns: PromotionColumns) {
  await write.db.updateTable('listings').set(columns).where('id', '=', before.id).execute();
  await announceChange(write, { before, after: { ...before, ...columns }, promoted: true });
}

/** Lets the index, the threads and the owner's devices follow a change. */
export async function announceChange(write: Write, change: ListingChange): Promise<ListingRow> {
  write.changed(change.after.owner_id, 'listing', change.after.id);
  await tellModules(write, change);
  return change.after;
}

async function tellModules(write: Write, change: ListingChange) {
  for (const module of write.context.modules) await module.onListingChange?.(write, change);
}
