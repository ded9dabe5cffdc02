import type { FastifyReply, FastifyRequest } from 'fastify';
import { DEVICE_USER_HEADER } from '#domain/sync/actions.ts';
import { REFRESH_TOKEN_LIFETIME_MS, SECOND_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import { isOwnOrigin } from '#server/platform/http/origin.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { callerOfSession, type SessionRow } from './sessions.ts';
import { sign, unsign } from './signed-value.ts';

// The service worker can hold no token. This cookie lets it call the 'outbox' routes and no others.
const NAME = 'joutia-device';
const PATH = '/api';

export function cookieProtection({ settings }: Context) {
  const secure = settings.PUBLIC_URL.startsWith('https:');
  return { httpOnly: true, sameSite: 'strict', secure } as const;
}

export function setDeviceCookie(context: Context, reply: FastifyReply, session: SessionRow) {
  reply.setCookie(NAME, sign(context, 'device', `${session.user_id}.${session.id}`), {
    ...cookieProtection(context),
    path: PATH,
    maxAge: session.remembered ? REFRESH_TOKEN_LIFETIME_MS / SECOND_MS : undefined,
  });
}

export function clearDeviceCookie(reply: FastifyReply) {
  reply.clearCookie(NAME, { path: PATH });
}

export function readDeviceCookie(context: Context, request: FastifyRequest) {
  const [userId, sessionId] =
    unsign(context, 'device', request.cookies[NAME] ?? '')?.split('.') ?? [];
  if (!userId || !sessionId) return undefined;
  if (!isOwnOrigin(context.settings, request.headers)) throw new Refusal(403, 'forbidden');
  return { userId, sessionId };
}

export async function callerOfDeviceCookie(
  context: Context,
  request: FastifyRequest,
): Promise<Caller | undefined> {
  const device = readDeviceCookie(context, request);
  // The outbox says whose it is, so that it never leaves under the next user's cookie.
  const sender = request.headers[DEVICE_USER_HEADER] ?? device?.userId;
  if (!device || sender !== device.userId) return undefined;
  return callerOfSession(context, device.userId, device.sessionId);
}
