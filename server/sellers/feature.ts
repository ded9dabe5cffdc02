import { sellerSchema } from '#domain/trust/seller.ts';
import { idParams } from '#domain/validation/fields.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { sellerPage } from './seller-page.ts';

export const feature: Feature = {
  routes(api, { db }) {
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
      async ({ params }) => ({ data: await sellerPage(db, params.id) }),
    );
  },
};
