import { z } from 'zod';
import { emailSchema, passwordSchema } from '#domain/users/account-input.ts';
import { text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { confirmEmail } from '../account/confirm-email.ts';
import { requestReset, resetPassword } from './reset-password.ts';
import { userOfResetToken } from './reset-tokens.ts';

const secretSchema = text({ min: 1, max: 500 });

/** Generous, since a whole mobile network may share one address. */
const open = (name: string) =>
  ({ access: 'public', rateLimit: { name, calls: 30, seconds: 60 } }) as const;

/** The calls behind the links that are sent by mail. */
export function linkRoutes(api: Api, context: Context) {
  api.post(
    '/auth/forgot-password',
    {
      config: open('forgot-password'),
      schema: {
        summary: 'Mail a link to set a new password',
        description: 'The answer is the same whether or not the account exists.',
        body: z.object({ email: emailSchema }),
        response: answersDone,
      },
    },
    async (request) => {
      await requestReset(context, request.body.email);
      return DONE;
    },
  );

  api.post(
    '/auth/reset-password',
    {
      config: open('reset-password'),
      schema: {
        summary: 'Set a new password with a mailed token, and end every session',
        body: z.object({ token: secretSchema, password: passwordSchema }),
        response: answers(z.object({ userId: z.string() })),
      },
    },
    async ({ body }) => ({
      data: { userId: await resetPassword(context, body.token, body.password) },
    }),
  );

  api.post(
    '/auth/reset-password/check',
    {
      config: open('reset-password-check'),
      schema: {
        summary: 'Tell whether a mailed token still works, without using it up',
        body: z.object({ token: secretSchema }),
        response: answers(z.object({ valid: z.boolean() })),
      },
    },
    async ({ body }) => ({ data: { valid: Boolean(await userOfResetToken(context, body.token)) } }),
  );

  api.post(
    '/auth/confirm-email',
    {
      config: open('confirm-email'),
      schema: {
        summary: 'Confirm an email address with a mailed code',
        body: z.object({ code: secretSchema }),
        response: answersDone,
      },
    },
    async (request) => {
      await transact(context, (write) => confirmEmail(write, request.body.code));
      return DONE;
    },
  );
}
