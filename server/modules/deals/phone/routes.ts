import { z } from 'zod';
import { idParams } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { revealPhone } from './reveal-phone.ts';

/** Enough for a day of flat hunting, too few to collect numbers. */
const REVEALS = { name: 'phone-reveal', calls: 30, seconds: 3600 };

export function phoneRoutes(api: Api, context: Context) {
  api.post(
    '/listings/:id/phone',
    {
      config: { access: 'user', rateLimit: REVEALS },
      schema: {
        summary: 'The phone number of the seller of an ad, if they show it',
        params: idParams,
        response: answers(z.object({ phone: z.string(), formatted: z.string() })),
      },
    },
    async (request) => ({
      data: await revealPhone(context, callerOf(request), request.params.id),
    }),
  );
}
