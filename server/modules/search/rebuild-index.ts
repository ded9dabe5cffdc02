import { sql } from 'kysely';
import { SECOND_MS } from '#domain/timing.ts';
import { findListing, isSearchable } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { reindexListing } from './index-listing.ts';
import { INDEX_VERSION } from './index-version.ts';
import { onSearchThread } from './thread/search-pool.ts';

/** Small, as other writes wait for each batch on SQLite. */
const ADS_PER_BATCH = 100;
const LONGEST_WAIT_AT_START_MS = 30 * SECOND_MS;
const AFTER_EVERY_AD = '9999';

/** Indexes the newest ads that lack a current entry. Answers where to go on, if any were left. */
async function rebuildBatch(context: Context, until: string): Promise<string | undefined> {
  const stale = await onSearchThread(context, 'staleListings', until, ADS_PER_BATCH);
  if (stale.length === 0) return undefined;
  await transact(context, async (write) => {
    for (const { id } of stale) {
      await lockListing(write, id);
      const row = await findListing(write.db, id);
      if (row && isSearchable(row)) await reindexListing(write, row);
    }
  });
  return stale.at(-1)?.published_at;
}

/** Search goes on meanwhile: each ad keeps its old entry until its new one is written. */
export const rebuildIndexJob: Job<string> = {
  type: 'rebuild_search_index',
  async run(context, until) {
    const next = await rebuildBatch(context, until);
    if (next) await transact(context, (write) => enqueue(write, rebuildIndexJob, next));
  },
};

/**
 * After a change to the lexicon, an upgrade or a restore. An empty index is filled for a while
 * before the server opens, so that no visitor finds an empty market.
 */
export async function startRebuildIfStale(context: Context): Promise<void> {
  const { rows } = await sql<{ entries: number; fresh: number; approved: number }>`select
    (select count(*) from search_entries) as entries,
    (select count(*) from search_entries where version = ${INDEX_VERSION}) as fresh,
    (select count(*) from listings where status = 'approved') as approved`.execute(context.db);
  const [counts] = rows;
  if (counts?.fresh === counts?.approved) return;

  let until = AFTER_EVERY_AD;
  const end = performance.now() + LONGEST_WAIT_AT_START_MS;
  while (counts?.entries === 0 && performance.now() < end) {
    const next = await rebuildBatch(context, until);
    if (!next) return;
    until = next;
  }
  await transact(context, (write) => enqueue(write, rebuildIndexJob, until));
}
