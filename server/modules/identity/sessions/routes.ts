import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { codeSignInSchema, loginSchema, registrationSchema } from '#domain/users/account-input.ts';
import { tokensSchema } from '#domain/users/user.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { visitorAddress } from '#server/platform/http/visitor-address.ts';
import { askForConfirmation } from '../account/confirm-email.ts';
import { signInByCode } from '../phone/sign-in-by-code.ts';
import { createUser } from '../users/create-user.ts';
import { clearDeviceCookie, readDeviceCookie, setDeviceCookie } from './device-cookie.ts';
import { guesserOf, markKnownBrowser } from './known-browser.ts';
import { logIn } from './log-in.ts';
import { accountToRegister } from './register.ts';
import {
  endSessions,
  readRefreshToken,
  refreshSession,
  type SessionRow,
  startSession,
  tokensOf,
} from './sessions.ts';

const refreshTokenSchema = z.string().max(1000);

export function authRoutes(api: Api, context: Context) {
  async function signIn(reply: FastifyReply, session: SessionRow) {
    setDeviceCookie(context, reply, session);
    return { data: await tokensOf(context, session) };
  }

  async function firstSignIn(reply: FastifyReply, session: SessionRow) {
    const answer = await signIn(reply, session);
    const { email } = answer.data.user;
    if (session.remembered && email) markKnownBrowser(context, reply, email);
    return answer;
  }

  api.post(
    '/auth/register',
    {
      config: { access: 'public', rateLimit: { name: 'sign-up', calls: 60, seconds: 300 } },
      schema: {
        summary: 'Create an account',
        body: registrationSchema,
        response: answers(tokensSchema),
      },
    },
    async (request, reply) => {
      const account = await accountToRegister(context, request.body, visitorAddress(request));
      const session = await transact(context, async (write) => {
        const locale = localeOf(request);
        const user = await createUser(write, { ...account, locale, role: 'user' });
        if (user.email) await askForConfirmation(write, user.id);
        return startSession(write, user.id, { userAgent: request.headers['user-agent'] });
      });
      return firstSignIn(reply.status(201), session);
    },
  );

  api.post(
    '/auth/login',
    {
      config: { access: 'public', rateLimit: { name: 'login', calls: 300, seconds: 60 } },
      schema: {
        summary: 'Log in',
        body: loginSchema,
        response: answers(tokensSchema),
      },
    },
    async (request, reply) => {
      const { body, headers } = request;
      const guesser = guesserOf(context, request, body.email);
      return firstSignIn(reply, await logIn(context, body, guesser, headers['user-agent']));
    },
  );

  api.post(
    '/auth/code/verify',
    {
      config: { access: 'public', rateLimit: { name: 'code-guesses', calls: 120, seconds: 60 } },
      schema: {
        summary: 'Sign in or sign up with the code that was texted to a number',
        body: codeSignInSchema,
        response: answers(tokensSchema),
      },
    },
    async (request, reply) => {
      const visitor = { userAgent: request.headers['user-agent'], locale: localeOf(request) };
      return signIn(reply, await signInByCode(context, request.body, visitor));
    },
  );

  api.post(
    '/auth/refresh',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Trade a refresh token for new tokens',
        body: z.object({ refreshToken: refreshTokenSchema }),
        response: answers(tokensSchema),
      },
    },
    async (request, reply) =>
      signIn(reply, await refreshSession(context, request.body.refreshToken)),
  );

  api.post(
    '/auth/logout',
    {
      config: { access: 'public' },
      schema: {
        summary: 'End the session of the access token, or else of the refresh token or the device',
        body: z.object({ refreshToken: refreshTokenSchema.optional() }).nullish(),
        response: answersDone,
      },
    },
    async (request, reply) => {
      const { caller, body } = request;
      const device = readDeviceCookie(context, request);
      const session = caller
        ? { userId: caller.id, sessionId: caller.sessionId }
        : (readRefreshToken(context, body?.refreshToken ?? '') ?? device);
      if (!session) return DONE;
      await transact(context, (write) =>
        endSessions(write, session.userId, { only: session.sessionId }),
      );
      // A logout that was made offline may arrive after the next login.
      if (device?.sessionId === session.sessionId) clearDeviceCookie(reply);
      return DONE;
    },
  );
}
