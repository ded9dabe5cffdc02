import { z } from 'zod';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { DAY_MS } from '#domain/timing.ts';
import { text } from '#domain/validation/fields.ts';
import { callerOf } from '../auth/caller.ts';
import { timeIn } from '../context.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import type { Job } from '../jobs/job.ts';
import { readFeed } from './read-feed.ts';

/** Longer than a session can last unused. A device that was away longer loads everything again. */
const HISTORY_KEPT_MS = 90 * DAY_MS;

const syncPageSchema = z.object({
  changes: z.array(
    z.object({ position: z.number(), entity: z.string(), id: z.string(), value: z.unknown() }),
  ),
  cursor: z.string(),
  more: z.boolean(),
  reset: z.literal(true).optional(),
});

const pruneHistory: Job = {
  type: 'prune-sync-history',
  everyMs: DAY_MS,
  async run(context) {
    const oldest = timeIn(context, -HISTORY_KEPT_MS);
    for (const table of ['changes', 'client_writes'] as const) {
      await context.store.transaction((db) =>
        db.deleteFrom(table).where('created_at', '<', oldest).execute(),
      );
    }
  },
};

export const feature: Feature = {
  routes(api, context) {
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
      async (request) => ({ data: await readFeed(context, callerOf(request).id, request.query) }),
    );
  },
  jobs: [pruneHistory],
  async eraseUser({ db }, userId) {
    await db.deleteFrom('changes').where('user_id', '=', userId).execute();
    await db.deleteFrom('client_writes').where('user_id', '=', userId).execute();
  },
};
