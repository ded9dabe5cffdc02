import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { generateRequestDetails, type PushSubscription } from 'web-push';
import { ANSWER_TIMEOUT_MS, DAY_MS, SECOND_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import { guardedAgent } from '#server/platform/http/public-hosts.ts';
import { vapidAuthorization } from './vapid.ts';

/** How long a push service keeps a push for a device that is off. */
const TIME_TO_LIVE_MS = 3 * DAY_MS;

export interface Push {
  json: string;
  urgent: boolean;
}

/**
 * Encrypts and posts one push. It follows no redirect, and reads no more than the headers.
 * It sends no Topic: for a phone that is off, Google keeps the pushes of four topics only.
 */
export async function postPush(
  context: Context,
  subscription: PushSubscription,
  { json, urgent }: Push,
  timeoutMs = ANSWER_TIMEOUT_MS,
): Promise<{ status: number; retryAfterMs: number }> {
  const endpoint = new URL(subscription.endpoint);
  const { method, headers, body } = generateRequestDetails(subscription, json, {
    headers: { Authorization: await vapidAuthorization(context, endpoint.origin) },
    TTL: TIME_TO_LIVE_MS / SECOND_MS,
    urgency: urgent ? 'high' : 'normal',
  });
  const sending = (endpoint.protocol === 'https:' ? https : http).request(endpoint, {
    method,
    headers,
    agent: guardedAgent(endpoint, context.settings.PUSH_ALLOW_LOOPBACK === 'on'),
    signal: AbortSignal.timeout(timeoutMs),
  });
  const [response] = (await once(sending.end(body), 'response')) as [IncomingMessage];
  response.destroy();
  const retryAfterMs = delayOf(response.headers['retry-after'] ?? '', context.now());
  return { status: response.statusCode ?? 0, retryAfterMs };
}

/** Retry-After is a number of seconds or a date. */
function delayOf(header: string, now: Date): number {
  if (/^\d+$/.test(header)) return Number(header) * SECOND_MS;
  return Date.parse(header) - now.getTime() || 0;
}
