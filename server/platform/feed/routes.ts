import { z } from 'zod';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { changeForApi } from '#domain/messages/attachment-in-detail.ts';
import { text } from '#domain/validation/fields.ts';
import type { Context } from '../context.ts';
import type { Api } from '../http/api.ts';
import { answers } from '../http/api.ts';
import { callerOf } from '../http/caller.ts';
import { isAppRequest } from '../http/from-app.ts';
import { readFeed } from './read-feed.ts';

const syncPageSchema = z.object({
  changes: z.array(
    z.object({ position: z.number(), entity: z.string(), id: z.string(), value: z.unknown() }),
  ),
  cursor: z.string(),
  more: z.boolean(),
  reset: z.literal(true).optional(),
});

export function feedRoutes(api: Api, context: Context) {
  api.get(
    '/sync',
    {
      config: { access: 'user' },
      schema: {
        summary: 'What changed since a cursor',
        querystring: z.object({
          since: text({ max: 100 }).optional(),
          limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(MAX_PAGE_SIZE),
        }),
        response: answers(syncPageSchema),
      },
    },
    async (request) => {
      const page = await readFeed(context, callerOf(request).id, request.query);
      const changes = isAppRequest(request.headers) ? page.changes : page.changes.map(changeForApi);
      return { data: { ...page, changes } };
    },
  );
}
