import { sql } from 'kysely';
import { z } from 'zod';
import { LISTINGS_PER_PAGE, MAX_PAGE_SIZE } from '#domain/limits.ts';
import { type AdEvent, awaitsModerator } from '#domain/listings/ad-life.ts';
import { statusChangeSchema, versionSchema } from '#domain/listings/listing-input.ts';
import {
  type Decision,
  decidedSchema,
  heldListingSchema,
  takenDownSchema,
} from '#domain/trust/moderation.ts';
import { idSchema, pageQuery } from '#domain/validation/fields.ts';
import { checkVersion, moderate } from '#server/modules/listings/life/moderate.ts';
import { stateOf } from '#server/modules/listings/life/state-columns.ts';
import {
  asLastAccepted,
  findListing,
  type ListingRow,
  listingsOf,
  ownersBeingHidden,
} from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst, oldestFirst } from '#server/platform/database/paging.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answersPage } from '#server/platform/http/api.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';

const decisionSchema = z.object({
  ids: z.array(idSchema).min(1).max(MAX_PAGE_SIZE),
  status: z.enum(['approved', 'rejected']),
  reason: statusChangeSchema.shape.reason,
  /** By id: the version of each ad that the moderator saw. */
  versions: z.record(idSchema, versionSchema).optional(),
});

const BY_LAST_CHANGE = { time: 'updated_at', id: 'id' };

/** `awaitsModerator` in SQL. It is spelled as in the partial index, so that the index applies. */
const WAITS = sql<boolean>`(status = 'pending' or (status = 'sold' and holds <> '[]' and status_reason is null))`;

export function waitingListings(db: Db) {
  return db
    .selectFrom('listings')
    .where(WAITS)
    .where('hidden', '=', 0)
    .where('owner_id', 'not in', ownersBeingHidden(db));
}

/** Decides what it can, and says why it skipped the rest. A colleague may have been quicker. */
async function decide(
  write: Write,
  actor: Actor,
  { ids, status, reason, versions }: z.infer<typeof decisionSchema>,
) {
  if (status === 'rejected' && !reason) throw invalidInput({ reason: { code: 'required' } });
  const event: AdEvent = status === 'approved' ? { type: 'approve' } : { type: 'reject', reason };
  const decision: Decision = { data: [], skipped: [] };
  for (const id of [...new Set(ids)].sort()) {
    await lockListing(write, id);
    try {
      const ad = await findListing(write.db, id);
      if (!ad || !awaitsModerator(stateOf(ad))) throw new Refusal(409, 'not_waiting');
      checkVersion(ad, versions?.[id]);
      await moderate(write, actor, ad, event, { inBulk: true });
      decision.data.push(id);
    } catch (error) {
      // Each of these refusals comes before anything is written.
      if (!(error instanceof Refusal)) throw error;
      decision.skipped.push({ id, code: error.code });
    }
  }
  return decision;
}

/** What a moderator needs beside each ad: why it is held, and what it said before its edits. */
async function withHistory(db: Db, rows: ListingRow[]) {
  const listings = await listingsOf(db, rows);
  const earlier = await listingsOf(db, rows.map(asLastAccepted));
  return listings.map((listing, at) => ({
    listing,
    holds: JSON.parse(rows[at]?.holds ?? '[]'),
    beforeEdit: rows[at]?.before_edit ? earlier[at] : undefined,
  }));
}

export function queueRoutes(api: Api, context: Context) {
  const { db } = context;
  const config = { access: 'moderator' } as const;
  const querystring = pageQuery(LISTINGS_PER_PAGE);

  api.get(
    '/admin/queue',
    {
      config,
      schema: {
        summary: 'The ads that wait, oldest first, and why',
        querystring,
        response: answersPage(heldListingSchema),
      },
    },
    async ({ query }) => {
      const page = await oldestFirst(waitingListings(db).selectAll(), BY_LAST_CHANGE, query);
      const held = await withHistory(db, page.data);
      const data = held.map((each) => ({ id: each.listing.id, ...each }));
      return { ...page, data };
    },
  );

  api.post(
    '/admin/queue',
    {
      config,
      schema: {
        summary: 'Approve or reject waiting ads',
        body: decisionSchema,
        response: { '2xx': decidedSchema },
      },
    },
    (request) =>
      writeOnce(context, request, (write, caller) => decide(write, caller, request.body)),
  );

  api.get(
    '/admin/taken-down',
    {
      config,
      schema: {
        summary: 'The ads that moderators took down',
        querystring,
        response: answersPage(takenDownSchema),
      },
    },
    async ({ query }) => {
      const takenDown = db
        .selectFrom('listings')
        .selectAll()
        .where('taken_down', '=', sql.lit(1 as const));
      const page = await newestFirst(takenDown, BY_LAST_CHANGE, query);
      const down = await withHistory(db, page.data);
      return { ...page, data: down.map(({ listing, ...history }) => ({ ...listing, ...history })) };
    },
  );
}
