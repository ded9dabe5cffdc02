import { z } from 'zod';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { savedSearchSchema } from '#domain/listings/saved-search.ts';
import { idParams, newIdSchema, pageQuery, text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { deleteSavedSearch, saveSearch } from './save-search.ts';
import { savedSearchesOf, savedSearchOf } from './saved-search-rows.ts';

/** Room for the longest query in percent-encoded Arabic, and its filters. */
const QUERY_STRING_MAX_LENGTH = 2500;

export function savedSearchRoutes(api: Api, context: Context) {
  api.get(
    '/saved-searches',
    {
      config: { access: 'user' },
      schema: {
        summary: 'My saved searches',
        querystring: pageQuery(MAX_PAGE_SIZE),
        response: answersPage(savedSearchSchema),
      },
    },
    async (request) => {
      const mine = savedSearchesOf(context.db, callerOf(request).id);
      const page = await newestFirst(mine, { time: 'created_at', id: 'id' }, request.query);
      return { ...page, data: page.data.map(savedSearchOf) };
    },
  );

  api.post(
    '/saved-searches',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Be alerted to new ads that match a query string of /browse',
        body: z.object({
          id: newIdSchema.optional(),
          query: text({ max: QUERY_STRING_MAX_LENGTH }),
        }),
        response: answers(savedSearchSchema),
      },
    },
    async (request, reply) => {
      reply.status(201);
      const row = await writeOnce(context, request, (write, { id }) =>
        saveSearch(write, id, request.body),
      );
      return { data: savedSearchOf(row) };
    },
  );

  api.delete(
    '/saved-searches/:id',
    {
      config: { access: 'outbox' },
      schema: { summary: 'Delete a saved search', params: idParams, response: answersDone },
    },
    async (request) => {
      await writeOnce(context, request, (write, { id }) =>
        deleteSavedSearch(write, id, request.params.id),
      );
      return DONE;
    },
  );
}
