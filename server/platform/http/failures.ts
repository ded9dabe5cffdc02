import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal, refusalOf, wordRefusal } from '../refusal.ts';
import { localeOf } from './request-locale.ts';

/** What an operator looks for after an attack. */
const DENIALS = [401, 403, 429];

export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply) {
  const refusal = refusalOfRequest(error);
  if (refusal.status >= 500) request.log.error({ err: error }, 'A request failed');
  if (DENIALS.includes(refusal.status)) {
    const who = { address: request.ip, userId: request.caller?.id };
    request.log.info({ code: refusal.code, ...who }, 'A request was denied');
  }
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  return reply
    .status(refusal.status)
    .header('cache-control', 'no-store')
    .type('application/json')
    .send(JSON.stringify(wordRefusal(refusal, localeOf(request))));
}

/** Fastify and its plugins refuse some requests before any code of ours sees them. */
function refusalOfRequest(error: unknown): Refusal {
  const refusal = refusalOf(error);
  const { statusCode = 500 } = error as Partial<FastifyError>;
  if (refusal.status !== 500 || statusCode >= 500) return refusal;
  if (statusCode === 413) return new Refusal(413, 'too_large');
  if (statusCode === 404) return new Refusal(404, 'not_found');
  return new Refusal(400, 'malformed_request');
}
