import { z } from 'zod';
import { reasonSchema } from '#domain/credit/credit.ts';
import {
  priceListSchema,
  promotionOfferSchema,
  promotionSchema,
  purchaseSchema,
} from '#domain/credit/promotion.ts';
import { withVersion } from '#domain/market/site-input.ts';
import { idParams } from '#domain/validation/fields.ts';
import { changePrices, readPrices } from '#server/modules/market/promotion-prices.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { promote, promotionOffer } from './promote.ts';
import { refundPromotion } from './refund.ts';

export function promotionRoutes(api: Api, context: Context) {
  const config = { access: 'user' } as const;

  api.get(
    '/listings/:id/promotions',
    {
      config,
      schema: {
        summary: 'What promoting my ad costs, and what it has brought',
        params: idParams,
        response: answers(promotionOfferSchema),
      },
    },
    async (request) => ({
      data: await promotionOffer(context, callerOf(request), request.params.id),
    }),
  );

  api.post(
    '/listings/:id/promotions',
    {
      config,
      schema: {
        summary: 'Pay to bump or feature my ad',
        params: idParams,
        body: purchaseSchema,
        response: answers(promotionSchema.extend({ balance: z.number() })),
      },
    },
    async (request, reply) => {
      const data = await writeOnce(context, request, (write, caller) =>
        promote(write, caller, request.params.id, request.body),
      );
      // The first result would pass for a promotion that was never bought.
      if (data.kind !== request.body.kind) throw new Refusal(409, 'client_id_reused');
      return reply.status(201).send({ data });
    },
  );
}

export function promotionAdminRoutes(api: Api, context: Context) {
  const config = { access: 'admin' } as const;
  const versioned = withVersion(priceListSchema);

  api.get(
    '/admin/credit/prices',
    { config, schema: { summary: 'The prices of promotion', response: answers(versioned) } },
    async () => ({ data: await readPrices(context.db) }),
  );

  api.put(
    '/admin/credit/prices',
    {
      config,
      schema: {
        summary: 'Change the prices. With none, the site offers no promotion',
        body: versioned,
        response: answers(z.object({ version: z.string() })),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        changePrices(write, caller, request.body),
      ),
    }),
  );

  api.post(
    '/admin/credit/ledger/:id/refund',
    {
      config,
      schema: {
        summary: 'Give back the price of a promotion, and end it',
        params: idParams,
        body: z.object({ reason: reasonSchema }),
        response: answers(z.object({ balance: z.number() })),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        refundPromotion(write, caller, request.params.id, request.body.reason),
      ),
    }),
  );
}
