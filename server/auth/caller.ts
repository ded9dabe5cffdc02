import type { FastifyRequest } from 'fastify';
import type { Role } from '#domain/users/roles.ts';
import { Refusal } from '../refusal.ts';

export interface Actor {
  id: string;
  role: Role;
}

export interface Caller extends Actor {
  sessionId: string;
}

export function callerOf(request: FastifyRequest): Caller {
  if (!request.caller) throw new Refusal(401, 'login_required');
  return request.caller;
}
