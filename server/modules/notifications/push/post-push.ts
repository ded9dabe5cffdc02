import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { generateRequestDetails, type PushSubscription } from 'web-push';
import { ANSWER_TIMEOUT_MS, DAY_MS, SECOND_MS } from '#domain/timing.ts';
import type { Context } from '#server/platform/context.ts';
import { guardedAgent } from './endpoint-guard.ts';
import { vapidOf } from './vapid.ts';

/** How long a push service keeps a push for a device that is off. */
const TIME_TO_LIVE_MS = 3 * DAY_MS;
const TOPIC_LENGTH = 32;

export interface Push {
  json: string;
  /** A push that waits at the push service is replaced by a later one with the same topic. */
  topic: string;
  urgent: boolean;
}

/** Encrypts and posts one push. It follows no redirect, and reads no more than the headers. */
export async function postPush(
  context: Context,
  subscription: PushSubscription,
  { json, topic, urgent }: Push,
  timeoutMs = ANSWER_TIMEOUT_MS,
): Promise<{ status: number; retryAfterMs: number }> {
  const { method, headers, body } = generateRequestDetails(subscription, json, {
    vapidDetails: await vapidOf(context),
    TTL: TIME_TO_LIVE_MS / SECOND_MS,
    urgency: urgent ? 'high' : 'normal',
    // The push service sees the topic, so it is not an id of ours.
    topic: createHash('sha256')
      .update(subscription.keys.auth + topic)
      .digest('hex')
      .slice(0, TOPIC_LENGTH),
  });
  const endpoint = new URL(subscription.endpoint);
  const sending = (endpoint.protocol === 'https:' ? https : http).request(endpoint, {
    method,
    headers,
    agent: guardedAgent(endpoint, context.settings),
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
