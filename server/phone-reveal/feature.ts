import { z } from 'zod';
import { idParams } from '#domain/validation/fields.ts';
import { callerOf } from '../auth/caller.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { revealPhone } from './reveal-phone.ts';

/** Enough for a day of flat hunting, too few to collect numbers. */
const REVEALS = { name: 'phone-reveal', calls: 30, seconds: 3600 };

export const feature: Feature = {
  routes(api, context) {
    api.post(
      '/listings/:id/phone',
      {
        config: { access: 'user', rateLimit: REVEALS },
        schema: {
          summary: 'The phone number of the seller of an ad, if they show it',
          params: idParams,
          response: answers(z.object({ phone: z.string() })),
        },
      },
      async (request) => ({
        data: { phone: await revealPhone(context, callerOf(request), request.params.id) },
      }),
    );
  },
};
