import type { FastifyRequest } from 'fastify';
import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import { listingSchema } from '#domain/listings/listing.ts';
import {
  listingEditSchema,
  newListingSchema,
  statusChangeSchema,
} from '#domain/listings/listing-input.ts';
import { idParams, pageQuery } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersPage } from '#server/platform/http/api.ts';
import { type Caller, callerOf } from '#server/platform/http/caller.ts';
import { unlessRefused } from '#server/platform/refusal.ts';
import { changeStatus } from './change-status.ts';
import { createListing, holdsAhead } from './create-listing.ts';
import { checkEditAhead, editListing } from './edit-listing.ts';
import {
  type ListingRow,
  listingOf,
  listingsOf,
  ownListings,
  visibleListing,
} from './listing-rows.ts';

export function listingRoutes(api: Api, context: Context) {
  const { db } = context;
  const response = answers(listingSchema);
  const answer = async (
    request: FastifyRequest,
    work: (write: Write, caller: Caller) => Promise<ListingRow>,
  ) => {
    // Of a moderator's call only the id is stored, since the ad is another person's data.
    const result = await writeOnce(context, request, async (write, caller) => {
      const row = await work(write, caller);
      return row.owner_id === caller.id ? listingOf(write.db, row, caller.id) : row.id;
    });
    if (typeof result !== 'string') return { data: result };
    const row = db.selectFrom('listings').selectAll().where('id', '=', result);
    return { data: await listingOf(db, await row.executeTakeFirstOrThrow()) };
  };

  api.post(
    '/listings',
    {
      config: { access: 'outbox', rateLimit: { name: 'posting', calls: 100, seconds: 600 } },
      schema: { summary: 'Post an ad', body: newListingSchema, response },
    },
    async (request, reply) => {
      const { body } = request;
      // The transaction gives any refusal, since it knows a repeat from a first try.
      const holds = await unlessRefused(holdsAhead(context, callerOf(request).id, body));
      reply.status(201);
      return answer(request, (write, { id }) => createListing(write, id, body, { holds }));
    },
  );

  api.get(
    '/listings/:id',
    { config: { access: 'public' }, schema: { summary: 'One ad', params: idParams, response } },
    async ({ params, caller }) => ({
      data: await listingOf(db, await visibleListing(db, params.id, caller), caller?.id),
    }),
  );

  api.patch(
    '/listings/:id',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Edit or verify an ad',
        params: idParams,
        body: listingEditSchema,
        response,
      },
    },
    async (request) => {
      const { params, body } = request;
      const checked = await unlessRefused(
        checkEditAhead(context, callerOf(request).id, params.id, body),
      );
      return answer(request, (write, caller) =>
        editListing(write, caller, params.id, body, checked),
      );
    },
  );

  api.post(
    '/listings/:id/status',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Change the status of an ad',
        params: idParams,
        body: statusChangeSchema,
        response,
      },
    },
    (request) =>
      answer(request, (write, caller) =>
        changeStatus(write, caller, request.params.id, request.body),
      ),
  );

  api.delete(
    '/listings/:id',
    { config: { access: 'user' }, schema: { summary: 'Delete an ad', params: idParams, response } },
    (request) =>
      answer(request, (write, caller) =>
        changeStatus(write, caller, request.params.id, { status: 'deleted' }),
      ),
  );

  api.get(
    '/users/listings',
    {
      config: { access: 'user' },
      schema: {
        summary: 'My ads, newest first',
        querystring: pageQuery(LISTINGS_PER_PAGE),
        response: answersPage(listingSchema),
      },
    },
    async (request) => {
      const mine = ownListings(db, callerOf(request).id);
      const page = await newestFirst(mine, { time: 'created_at', id: 'id' }, request.query);
      return { ...page, data: await listingsOf(db, page.data, callerOf(request).id) };
    },
  );
}
