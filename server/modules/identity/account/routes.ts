import { z } from 'zod';
import {
  accountDeletionSchema,
  emailChangeSchema,
  passwordChangeSchema,
} from '#domain/users/account-input.ts';
import { userSchema } from '#domain/users/user.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { clearDeviceCookie } from '../sessions/device-cookie.ts';
import { hashLoginPassword } from '../sessions/passwords.ts';
import { getUser, userOf } from '../users/user-rows.ts';
import { askForConfirmation } from './confirm-email.ts';
import { confirmOwner } from './confirm-owner.ts';
import { setEmail, setPassword } from './credentials.ts';
import { deleteAccount, exportAccount } from './personal-data.ts';

/** These mails go to an address that nobody has vouched for yet. */
const CONFIRMATIONS: RateLimit = { name: 'confirmation-mails', calls: 6, seconds: 3600 };

export function accountRoutes(api: Api, context: Context) {
  api.post(
    '/users/password',
    {
      config: { access: 'user' },
      schema: {
        summary: 'Change my password, and end my other sessions',
        body: passwordChangeSchema,
        response: answersDone,
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const { currentPassword, code, password } = request.body;
      const proof = { password: currentPassword, code };
      const spendCode = await confirmOwner(context, caller, proof, 'currentPassword');
      const { login_phone } = await getUser(context.db, caller.id);
      const hash = await hashLoginPassword(context, password, login_phone);
      await transact(context, async (write) => {
        await spendCode?.(write);
        await setPassword(write, caller.id, hash, caller.sessionId);
      });
      return DONE;
    },
  );

  api.post(
    '/users/email',
    {
      config: { access: 'user' },
      schema: {
        summary: 'Change my email address, which then needs confirming',
        body: emailChangeSchema,
        response: answers(userSchema.extend({ linkSent: z.boolean() })),
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const spendCode = await confirmOwner(context, caller, request.body);
      await context.limiter.take(CONFIRMATIONS, caller.id);
      const { user, linkSent } = await transact(context, async (write) => {
        await spendCode?.(write);
        return setEmail(write, caller.id, request.body.email);
      });
      return { data: { ...userOf(user), linkSent } };
    },
  );

  api.post(
    '/users/email/confirmation',
    {
      config: { access: 'user', rateLimit: CONFIRMATIONS },
      schema: { summary: 'Mail the confirmation link again', response: answersDone },
    },
    async (request) => {
      await transact(context, (write) => askForConfirmation(write, callerOf(request).id));
      return DONE;
    },
  );

  api.get(
    '/users/export',
    {
      config: { access: 'user', rateLimit: { name: 'data-export', calls: 5, seconds: 600 } },
      schema: {
        summary: 'Everything that is stored about me, by section',
        response: answers(z.record(z.string(), z.unknown())),
      },
    },
    async (request, reply) => {
      const data = await exportAccount(context, callerOf(request).id);
      return reply
        .header('content-disposition', 'attachment; filename="joutia-my-data.json"')
        .type('application/json; charset=utf-8')
        .serializer((body) => JSON.stringify(body, null, 2))
        .send({ data });
    },
  );

  api.delete(
    '/users/profile',
    {
      config: { access: 'user' },
      schema: {
        summary: 'Delete my account and personal data',
        body: accountDeletionSchema,
        response: answersDone,
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const spendCode = await confirmOwner(context, caller, request.body);
      await transact(context, async (write) => {
        await spendCode?.(write);
        await deleteAccount(write, caller.id);
      });
      clearDeviceCookie(reply);
      return DONE;
    },
  );
}
