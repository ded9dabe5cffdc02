import { sql } from 'kysely';
import { z } from 'zod';
import { LISTINGS_PER_PAGE, MAX_PAGE_SIZE } from '#domain/limits.ts';
import { listingSchema } from '#domain/listings/listing.ts';
import { statusChangeSchema } from '#domain/listings/listing-input.ts';
import { heldListingSchema } from '#domain/trust/moderation.ts';
import { idSchema, pageQuery } from '#domain/validation/fields.ts';
import { changeStatus } from '#server/modules/listings/change-status.ts';
import { findListing, listingsOf } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst, oldestFirst } from '#server/platform/database/paging.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersPage } from '#server/platform/http/api.ts';
import type { Actor } from '#server/platform/http/caller.ts';

const decisionSchema = z.object({
  ids: z.array(idSchema).min(1).max(MAX_PAGE_SIZE),
  status: z.enum(['approved', 'rejected']),
  reason: statusChangeSchema.shape.reason,
});

const BY_LAST_CHANGE = { time: 'updated_at', id: 'id' };

// The conditions are literals so that the partial indexes apply.
export function waitingListings(db: Db) {
  return db
    .selectFrom('listings')
    .where('status', '=', sql.lit('pending' as const))
    .where('hidden', '=', 0);
}

/** Gives the ids that it decided. Another moderator may have been quicker with the others. */
async function decide(
  write: Write,
  actor: Actor,
  { ids, ...change }: z.infer<typeof decisionSchema>,
) {
  const decided: string[] = [];
  for (const id of ids.toSorted()) {
    await lockListing(write, id);
    if ((await findListing(write.db, id))?.status !== 'pending') continue;
    await changeStatus(write, actor, id, change);
    decided.push(id);
  }
  return decided;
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
      const data = (await listingsOf(db, page.data)).map((listing, index) => ({
        id: listing.id,
        listing,
        holds: JSON.parse(page.data[index]?.holds ?? '[]'),
      }));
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
        response: answers(z.array(z.string())),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        decide(write, caller, request.body),
      ),
    }),
  );

  api.get(
    '/admin/taken-down',
    {
      config,
      schema: {
        summary: 'The ads that moderators took down',
        querystring,
        response: answersPage(listingSchema),
      },
    },
    async ({ query }) => {
      const takenDown = db
        .selectFrom('listings')
        .selectAll()
        .where('taken_down', '=', sql.lit(1 as const));
      const page = await newestFirst(takenDown, BY_LAST_CHANGE, query);
      return { ...page, data: await listingsOf(db, page.data) };
    },
  );
}
