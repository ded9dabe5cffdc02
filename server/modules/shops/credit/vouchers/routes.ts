import { z } from 'zod';
import { batchSchema, issuedBatchSchema, newBatchSchema } from '#domain/credit/credit.ts';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { idParams, pageQuery, text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { transact } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { batchReader, cancelBatch, issueBatch, redeemVoucher } from './vouchers.ts';

const TRIES: RateLimit = { name: 'voucher-tries', calls: 10, seconds: 900 };

export function voucherRoutes(api: Api, context: Context) {
  const { db, limiter } = context;
  const config = { access: 'admin' } as const;

  api.post(
    '/wallet/redeem',
    {
      config: { access: 'user', rateLimit: TRIES },
      schema: {
        summary: 'Add the credit of a voucher',
        body: z.object({ code: text({ min: 1, max: 100 }) }),
        response: answers(z.object({ amount: z.number(), balance: z.number() })),
      },
    },
    async (request) => {
      let isNew = false;
      const data = await writeOnce(context, request, (write, caller) => {
        isNew = true;
        return redeemVoucher(write, caller.id, request.body.code);
      });
      // A shop may type many good codes in a row. The repeat of a call earns no new tries.
      if (isNew) await limiter.forget(TRIES, callerOf(request).id);
      return { data };
    },
  );

  api.get(
    '/admin/credit/batches',
    {
      config,
      schema: {
        summary: 'The batches of vouchers, newest first',
        querystring: pageQuery(MESSAGES_PER_PAGE),
        response: answersPage(batchSchema),
      },
    },
    async ({ query }) => {
      const batches = db.selectFrom('voucher_batches').selectAll();
      const page = await newestFirst(batches, { time: 'created_at', id: 'id' }, query);
      return { ...page, data: page.data.map(await batchReader(db)) };
    },
  );

  api.post(
    '/admin/credit/batches',
    {
      config,
      schema: {
        summary: 'Make a batch of vouchers. Only this answer holds their codes',
        body: newBatchSchema,
        response: answers(issuedBatchSchema),
      },
    },
    async (request, reply) => {
      // Not writeOnce, which would store the answer, and so the codes.
      const data = await transact(context, (write) =>
        issueBatch(write, callerOf(request), request.body),
      );
      return reply.status(201).send({ data });
    },
  );

  api.post(
    '/admin/credit/batches/:id/cancel',
    {
      config,
      schema: { summary: "Void a batch's unused codes", params: idParams, response: answersDone },
    },
    async (request) => {
      await writeOnce(context, request, (write, caller) =>
        cancelBatch(write, caller, request.params.id),
      );
      return DONE;
    },
  );
}
