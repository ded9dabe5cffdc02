import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  codeRequestSchema,
  givenPhoneSchema,
  phoneChangeSchema,
} from '#domain/users/account-input.ts';
import { userSchema } from '#domain/users/user.ts';
import type { Context } from '#server/platform/context.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { visitorAddress } from '#server/platform/http/visitor-address.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { ownerCodeScope } from '../account/confirm-owner.ts';
import { requiredPhone } from '../users/typed-phone.ts';
import { userOf } from '../users/user-rows.ts';
import { changeNumber } from './change-number.ts';
import { sendCode } from './send-code.ts';
import type { CodeScope } from './sms-codes.ts';

/** Counts calls, sent or not. The limits on texts are in sms-limits.ts. */
const rateLimit: RateLimit = { name: 'code-requests', calls: 60, seconds: 60 };

export function loginPhoneRoutes(api: Api, context: Context) {
  async function text(request: FastifyRequest, scope: CodeScope) {
    await sendCode(context, scope, { address: visitorAddress(request), locale: localeOf(request) });
    return DONE;
  }

  api.post(
    '/auth/code',
    {
      config: { access: 'public', rateLimit },
      schema: {
        summary: 'Text a code that signs in or signs up',
        description: 'The answer is the same whether or not the number has an account.',
        body: codeRequestSchema,
        response: answersDone,
      },
    },
    async (request) => {
      const phone = await requiredPhone(context.db, request.body.phone);
      return text(request, { phone, purpose: 'sign-in', asker: request.body.ticket });
    },
  );

  api.post(
    '/users/code',
    {
      config: { access: 'user', rateLimit },
      schema: {
        summary:
          'Text a code that proves `phone`, or without it, one that stands in for my password',
        body: z.object({ phone: givenPhoneSchema.optional() }).nullish(),
        response: answersDone,
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const typed = request.body?.phone;
      if (typed === undefined) return text(request, await ownerCodeScope(context, caller));
      const phone = await requiredPhone(context.db, typed);
      return text(request, { phone, purpose: 'prove-number', asker: caller.id });
    },
  );

  api.post(
    '/users/phone',
    {
      config: { access: 'user' },
      schema: {
        summary: 'Set, prove or change the number that I sign in with',
        body: phoneChangeSchema,
        response: answers(userSchema),
      },
    },
    async (request) => ({
      data: userOf(await changeNumber(context, callerOf(request), request.body)),
    }),
  );
}
