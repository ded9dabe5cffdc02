import type { ListingChange } from '#server/modules/listings/hooks.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { batchedJob } from '#server/platform/jobs/batched-job.ts';
import { hideHeldEdit } from './held-edits.ts';
import { changedForBoth, peerOf, threadsOfListing } from './threads.ts';

const THREADS_PER_BATCH = 50;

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

/** Shows a changed name, photo or standing to everybody who has a thread with this user. */
export const showProfileInThreads = batchedJob(
  'show-profile-in-threads',
  async (write, userId, cursor) => {
    const threads = write.db
      .selectFrom('members')
      .innerJoin('conversations', 'conversations.id', 'members.conversation_id')
      .selectAll('conversations')
      .where('user_id', '=', userId);
    // A thread that moves up meanwhile is sent anew with the message that moved it.
    const order = { time: 'last_message_at', id: 'conversation_id' };
    const page = await newestFirst(threads, order, { limit: THREADS_PER_BATCH, cursor });
    for (const thread of page.data)
      write.changed(peerOf(thread, userId), 'conversation', thread.id);
    return page.nextCursor;
  },
);
