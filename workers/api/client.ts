import type { Locale } from '#domain/locales.ts';
import { SyncError } from '#domain/sync/sync-error.ts';
import { RATE_LIMIT_RETRIES, RATE_LIMIT_WAIT_MS } from '#domain/timing.ts';
import type { Answer } from '../sync-api.ts';
import { type Clock, wait } from '../time/clock.ts';
import type { HttpRequest } from './exchange.ts';

/** Makes one call. Each function here wraps one of these in another. */
export type Send = (request: HttpRequest) => Promise<Answer>;

export function withHeaders(request: HttpRequest, headers: Record<string, string>): HttpRequest {
  return { ...request, headers: { ...request.headers, ...headers } };
}

export function speaking(locale: () => Locale, send: Send): Send {
  return (request) => send(withHeaders(request, { 'accept-language': locale() }));
}

export function isRateLimited(error: unknown): boolean {
  return error instanceof SyncError && error.status === 429;
}

/** For a call that a person waits on: a 429 is tried again a few times, and then shown. */
export function patiently(clock: Clock, send: Send, onWait?: (request: HttpRequest) => void): Send {
  return async (request) => {
    for (let retries = 0; ; retries++) {
      try {
        return await send(request);
      } catch (error) {
        if (!isRateLimited(error) || retries === RATE_LIMIT_RETRIES) throw error;
        onWait?.(request);
        await wait(clock, RATE_LIMIT_WAIT_MS);
      }
    }
  };
}
