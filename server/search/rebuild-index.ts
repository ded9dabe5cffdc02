import { sql } from 'kysely';
import type { Context } from '../context.ts';
import { enqueue, type Job } from '../jobs/job.ts';
import { findListing, isSearchable } from '../listings/listing-rows.ts';
import { lockListing } from '../listings/save-listing.ts';
import { transact } from '../sync/write.ts';
import { fullTextOf } from './full-text.ts';
import { reindexListing } from './index-listing.ts';
import { INDEX_VERSION } from './index-version.ts';

/** Small, as other writes wait for each batch on SQLite. */
const ADS_PER_BATCH = 100;

/** Indexes the oldest ads that lack a current entry. Answers where to go on, if any were left. */
async function rebuildBatch(context: Context, since: string): Promise<string | undefined> {
  const stale = await fullTextOf(context).read(sql<{ id: string; published_at: string }>`
    select l.id, l.published_at from listings l
    where l.status = 'approved' and l.hidden = 0 and l.published_at >= ${since} and not exists (
      select 1 from search_entries e where e.listing_id = l.id and e.version = ${INDEX_VERSION}
    )
    order by l.published_at limit ${sql.lit(ADS_PER_BATCH)}`);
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
  async run(context, since) {
    const next = await rebuildBatch(context, since);
    if (next) await transact(context, (write) => enqueue(write, rebuildIndexJob, next));
  },
};

/** After a change to the lexicon, or a restore. */
export async function startRebuildIfStale(context: Context): Promise<void> {
  const counts = await context.db
    .selectNoFrom((eb) => [
      eb
        .selectFrom('search_entries')
        .select(eb.fn.countAll().as('n'))
        .where('version', '=', INDEX_VERSION)
        .as('indexed'),
      eb
        .selectFrom('listings')
        .select(eb.fn.countAll().as('n'))
        .where('status', '=', 'approved')
        .as('approved'),
    ])
    .executeTakeFirstOrThrow();
  if (counts.indexed === counts.approved) return;
  await transact(context, (write) => enqueue(write, rebuildIndexJob, '', { mergeKey: 'all' }));
}
