import { idParams } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import {
  countReveal,
  phoneRequestSchema,
  revealedPhoneSchema,
  revealPhone,
} from './reveal-phone.ts';

export function phoneRoutes(api: Api, context: Context) {
  api.post(
    '/listings/:id/phone',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The phone number of the seller of an ad, if they show it to this caller',
        params: idParams,
        body: phoneRequestSchema,
        response: answers(revealedPhoneSchema),
      },
    },
    async (request) => {
      await countReveal(context, request);
      return { data: await revealPhone(context, request, request.params.id) };
    },
  );
}
