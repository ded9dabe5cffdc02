import { z } from 'zod';
import {
  amountSchema,
  bankDetailsSchema,
  reasonSchema,
  staffTransferSchema,
  transferSchema,
} from '#domain/credit/credit.ts';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { withVersion } from '#domain/market/site-input.ts';
import { idParams, pageQuery, text } from '#domain/validation/fields.ts';
import { changePart } from '#server/modules/market/brand/change-part.ts';
import { readPart } from '#server/modules/market/brand/site-parts.ts';
import type { Context } from '#server/platform/context.ts';
import { oldestFirst } from '#server/platform/database/paging.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { readCode } from '../codes.ts';
import {
  confirmTransfer,
  declineTransfer,
  orderTransfer,
  transfersOf,
  withdrawTransfer,
} from './transfers.ts';

const config = { access: 'admin' } as const;

export function transferRoutes(api: Api, context: Context) {
  api.post(
    '/wallet/transfers',
    {
      config: { access: 'user', rateLimit: { name: 'transfers', calls: 20, seconds: 3600 } },
      schema: {
        summary: 'Order credit by bank transfer. The id is the reference to give to the bank',
        body: z.object({ amount: amountSchema }),
        response: answers(transferSchema),
      },
    },
    async (request, reply) => {
      const data = await writeOnce(context, request, (write, caller) =>
        orderTransfer(write, caller.id, request.body.amount),
      );
      return reply.status(201).send({ data });
    },
  );

  api.delete(
    '/wallet/transfers/:id',
    {
      config: { access: 'user' },
      schema: { summary: 'Cancel my order', params: idParams, response: answersDone },
    },
    async (request) => {
      await writeOnce(context, request, (write, caller) =>
        withdrawTransfer(write, caller.id, request.params.id),
      );
      return DONE;
    },
  );
}

export function transferAdminRoutes(api: Api, context: Context) {
  const { db } = context;

  api.get(
    '/admin/credit/transfers',
    {
      config,
      schema: {
        summary: 'The orders that wait, oldest first, or any whose reference holds `q`',
        querystring: pageQuery(MESSAGES_PER_PAGE).extend({ q: text({ max: 100 }).default('') }),
        response: answersPage(staffTransferSchema),
      },
    },
    async ({ query }) => {
      const orders = db.selectFrom('credit_transfers').selectAll();
      const wanted = query.q
        ? orders.where('id', 'like', `%${readCode(query.q)}%`)
        : orders.where('status', '=', 'waiting');
      const page = await oldestFirst(wanted, { time: 'created_at', id: 'id' }, query);
      return { ...page, data: await transfersOf(db, page.data) };
    },
  );

  api.post(
    '/admin/credit/transfers/:id/confirm',
    {
      config,
      schema: {
        summary: 'Credit an order. Send `amount` if another sum arrived',
        params: idParams,
        body: z.object({ amount: amountSchema.optional() }),
        response: answers(z.object({ balance: z.number() })),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        confirmTransfer(write, caller, request.params.id, request.body.amount),
      ),
    }),
  );

  api.post(
    '/admin/credit/transfers/:id/cancel',
    {
      config,
      schema: {
        summary: 'Cancel an order, and tell the seller why',
        params: idParams,
        body: z.object({ reason: reasonSchema }),
        response: answersDone,
      },
    },
    async (request) => {
      await writeOnce(context, request, (write, caller) =>
        declineTransfer(write, caller, request.params.id, request.body.reason),
      );
      return DONE;
    },
  );
}

export function bankDetailsRoutes(api: Api, context: Context) {
  const versioned = withVersion(bankDetailsSchema);

  api.get(
    '/admin/credit/bank-details',
    { config, schema: { summary: 'Where sellers send transfers', response: answers(versioned) } },
    async () => {
      const { version, value } = await readPart(context.db, 'bankDetails');
      return { data: { version, value: value ?? '' } };
    },
  );

  api.put(
    '/admin/credit/bank-details',
    {
      config,
      schema: {
        summary: 'Change the bank details. Without any, the site takes no transfers',
        body: versioned,
        response: answers(z.object({ version: z.string() })),
      },
    },
    async (request) => {
      const { version, value } = request.body;
      const data = await writeOnce(context, request, (write, caller) =>
        changePart(write, caller, 'bankDetails', { version, value: value || null }, value),
      );
      return { data };
    },
  );
}
