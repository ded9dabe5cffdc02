import { sellerSchema } from '#domain/trust/seller.ts';
import { idParams } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import { sellerPage } from './seller-page.ts';

export function sellerRoutes(api: Api, { db }: Context) {
  api.get(
    '/sellers/:id',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The public page of a user',
        params: idParams,
        response: answers(sellerSchema),
      },
    },
    async ({ params, caller }) => ({ data: await sellerPage(db, params.id, caller) }),
  );
}
