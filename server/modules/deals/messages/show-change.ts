import type { ListingChange } from '#server/modules/listings/hooks.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { hideHeldEdit } from './held-edits.ts';
import { changedForBoth, threadsOfListing } from './threads.ts';

const SHOWN_IN_THREADS: (keyof ListingRow)[] = [
  'title',
  'price',
  'status',
  'photos',
  'holds',
  'reserved_for',
  'sold_to',
];

export async function showChangeInThreads(write: Write, { before, after }: ListingChange) {
  if (!before || SHOWN_IN_THREADS.every((column) => before[column] === after[column])) return;
  await hideHeldEdit(write, before, after);
  for (const thread of await threadsOfListing(write.db, after.id).execute()) {
    changedForBoth(write, thread);
  }
}
