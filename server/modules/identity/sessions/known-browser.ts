import type { FastifyReply, FastifyRequest } from 'fastify';
import { newId } from '#domain/ids.ts';
import { DAY_MS, SECOND_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import { visitorAddress } from '#server/platform/http/visitor-address.ts';
import { uniqueKey } from '../users/user-rows.ts';
import { cookieProtection } from './device-cookie.ts';
import type { Guesser } from './log-in.ts';
import { sign, unsign } from './signed-value.ts';

// It grants nothing. It gives a browser that has known the password its own count of guesses,
// which strangers behind the same mobile network's address cannot use up.
const NAME = 'joutia-known';
const LIFETIME_MS = 365 * DAY_MS;

const purposeFor = (email: string) => `known-browser ${uniqueKey(email)}`;

export function markKnownBrowser(context: Context, reply: FastifyReply, email: string): void {
  reply.setCookie(NAME, sign(context, purposeFor(email), newId()), {
    ...cookieProtection(context),
    path: '/api/auth/login',
    maxAge: LIFETIME_MS / SECOND_MS,
  });
}

export function guesserOf(context: Context, request: FastifyRequest, email = ''): Guesser {
  const knownBrowser = unsign(context, purposeFor(email), request.cookies[NAME] ?? '');
  return { address: visitorAddress(request), knownBrowser };
}
