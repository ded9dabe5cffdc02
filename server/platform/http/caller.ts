import type { FastifyRequest } from 'fastify';
import type { Role } from '#domain/users/roles.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';

export interface Actor {
  id: string;
  role: Role;
}

export interface Caller extends Actor {
  sessionId: string;
}

/** Finds who is calling. Each throws a refusal if the session has ended. */
export interface Authentication {
  byToken(context: Context, accessToken: string): Promise<Caller>;
  byDeviceCookie(context: Context, request: FastifyRequest): Promise<Caller | undefined>;
}

export function callerOf(request: FastifyRequest): Caller {
  if (!request.caller) throw new Refusal(401, 'login_required');
  return request.caller;
}
