import type { FastifyRequest } from 'fastify';
import { isStaff } from '#domain/users/roles.ts';
import type { Context } from '../context.ts';
import type { RateLimit } from '../rate-limiter.ts';
import { Refusal } from '../refusal.ts';
import type { Api } from './api.ts';
import type { Caller } from './caller.ts';
import { visitorAddress } from './visitor-address.ts';

/** 'outbox' is 'user', or the device cookie with which the service worker sends the outbox. */
export type Access = 'public' | 'outbox' | 'user' | 'moderator' | 'admin';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** Counted per account unless the route is public: a whole mobile network may share one address. */
    rateLimit?: RateLimit;
  }
  interface FastifyRequest {
    caller: Caller | undefined;
  }
}

/** Checks who calls before the body is read. A route that does not say who may call cannot load. */
export function guardRoutes(api: Api, context: Context): void {
  api.decorateRequest('caller');
  api.addHook('onRoute', ({ config, method, url }) => {
    if (!config?.access) throw new Error(`${method} ${url} does not declare its access.`);
  });
  api.addHook('onRequest', async (request) => {
    const { access = 'public', rateLimit } = request.routeOptions.config;
    request.caller = await admit(context, request, access);
    // On a public route, each new account would otherwise bring a new allowance.
    const account = access === 'public' ? undefined : request.caller?.id;
    if (rateLimit) await context.limiter.take(rateLimit, account ?? visitorAddress(request));
  });
}

async function admit(context: Context, request: FastifyRequest, access: Access) {
  const token = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (access === 'public') {
    // A stale token must not stand in the way of logging in or browsing.
    return token ? context.authentication.byToken(context, token).catch(asGuest) : undefined;
  }
  const caller = token
    ? await context.authentication.byToken(context, token)
    : access === 'outbox' && (await context.authentication.byDeviceCookie(context, request));
  if (!caller) throw new Refusal(401, 'login_required');
  const lacksRole =
    (access === 'moderator' && !isStaff(caller.role)) ||
    (access === 'admin' && caller.role !== 'admin');
  if (lacksRole) throw new Refusal(403, 'forbidden');
  return caller;
}

function asGuest(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}
