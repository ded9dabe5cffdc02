import { shopChangesSchema, shopSchema } from '#domain/shops/shop.ts';
import { storefrontSchema } from '#domain/trust/seller.ts';
import { idParams } from '#domain/validation/fields.ts';
import {
  countReveal,
  phoneOf,
  phoneRequestSchema,
  revealedPhoneSchema,
} from '#server/modules/deals/phone/reveal-phone.ts';
import { storefrontOwner } from '#server/modules/identity/users/shop-owners.ts';
import { phoneWaysOf, shopOf } from '#server/modules/identity/users/user-rows.ts';
import { ON_STOREFRONT } from '#server/modules/listings/stats/contact-taps.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers } from '#server/platform/http/api.ts';
import { sellerPage } from '../sellers/seller-page.ts';
import { editShop } from './edit-shop.ts';

export function storefrontRoutes(api: Api, context: Context) {
  const { db } = context;

  api.get(
    '/shops/:id',
    {
      config: { access: 'public' },
      schema: {
        summary: 'A storefront, by the NAME of /shop/NAME',
        params: idParams,
        response: answers(storefrontSchema),
      },
    },
    async ({ params }) => {
      const owner = await storefrontOwner(db, params.id);
      const { handle, name, logo, cover, description, address, hours } = shopOf(owner);
      const seller = await sellerPage(db, owner.id);
      const shown = { handle, name, logo, cover, description, address, hours };
      return { data: { ...shown, seller, phoneWays: phoneWaysOf(owner) } };
    },
  );

  api.post(
    '/shops/:id/phone',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The phone number of a shop, if it shows it to this caller',
        params: idParams,
        body: phoneRequestSchema,
        response: answers(revealedPhoneSchema),
      },
    },
    async (request) => {
      await countReveal(context, request);
      const owner = await storefrontOwner(db, request.params.id);
      return { data: await phoneOf(context, request, owner, ON_STOREFRONT) };
    },
  );

  api.patch(
    '/users/shop',
    {
      config: { access: 'outbox', rateLimit: { name: 'shop', calls: 120, seconds: 60 } },
      schema: {
        summary: 'Change my storefront, saved replies or away message',
        body: shopChangesSchema,
        response: answers(shopSchema),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        editShop(write, caller.id, request.body),
      ),
    }),
  );
}
