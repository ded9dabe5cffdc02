import { z } from 'zod';
import { ADS_PER_BULK_CALL, BULK_CHANGES, type BulkResult } from '#domain/listings/bulk-change.ts';
import { slicesOf } from '#domain/slices.ts';
import { idSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import type { Api } from '#server/platform/http/api.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { ADS_PER_BATCH } from '../life/follow-owner.ts';
import { changeListings } from './change-listings.ts';

const bulkChangeSchema = z.object({
  ids: z.array(idSchema).min(1).max(ADS_PER_BULK_CALL),
  change: z.enum(BULK_CHANGES),
});

const bulkResultSchema = z.object({
  data: z.array(z.string()),
  skipped: z.array(z.object({ id: z.string(), code: z.string(), message: z.string() })),
});

export function bulkRoutes(api: Api, context: Context) {
  api.post(
    '/users/listings/bulk',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Renew, pause, resume, sell or delete several of my ads',
        body: bulkChangeSchema,
        response: { '2xx': bulkResultSchema },
      },
    },
    async (request) => {
      const { change } = request.body;
      const ids = [...new Set(request.body.ids)].sort();
      const word = wordsIn(localeOf(request));
      const skipped: BulkResult['skipped'] = [];
      // Short transactions let other writes in between. A repeat goes on after the last that was made.
      for (const [part, some] of slicesOf(ids, ADS_PER_BATCH).entries()) {
        const left = await writeOnce(
          context,
          request,
          (write, caller) => changeListings(write, caller.id, some, change),
          part,
        );
        skipped.push(...left.map((ad) => ({ ...ad, message: word(`error.${ad.code}`) })));
      }
      return { data: ids.filter((id) => !skipped.some((ad) => ad.id === id)), skipped };
    },
  );
}
