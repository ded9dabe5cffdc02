import { ECDH } from 'node:crypto';
import type { PushSubscription } from 'web-push';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { isAllowedEndpoint } from './endpoint-guard.ts';

const AUTH_SECRET_BYTES = 16;
const PUBLIC_KEY_BYTES = 65;

/** A session has one at most, and the database deletes it with the session. */
export interface SubscriptionRow {
  session_id: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  user_agent: string;
  /** 1 when the browser has Declarative Web Push. */
  declarative: number;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    push_subscriptions: SubscriptionRow;
  }
}

export function subscriptionOf({ endpoint, p256dh, auth }: SubscriptionRow): PushSubscription {
  return { endpoint, keys: { p256dh, auth } };
}

export function subscriptionsOfUser(db: Db, userId: string) {
  return db
    .selectFrom('push_subscriptions')
    .innerJoin('sessions', 'sessions.id', 'session_id')
    .selectAll('push_subscriptions')
    .where('sessions.user_id', '=', userId);
}

/** In the one spelling that the encryption accepts. Refuses keys that it could not use. */
function usableKeys(keys: PushSubscription['keys']): PushSubscription['keys'] {
  const point = Buffer.from(keys.p256dh, 'base64');
  const secret = Buffer.from(keys.auth, 'base64');
  try {
    ECDH.convertKey(point, 'prime256v1');
  } catch {
    throw new Refusal(400, 'push_keys_invalid');
  }
  if (point.length !== PUBLIC_KEY_BYTES || secret.length !== AUTH_SECRET_BYTES) {
    throw new Refusal(400, 'push_keys_invalid');
  }
  return { p256dh: point.toString('base64url'), auth: secret.toString('base64url') };
}

/** A browser's endpoint moves to whoever logged in there last. */
export async function saveSubscription(
  write: Write,
  sessionId: string,
  { endpoint, keys }: PushSubscription,
  { userAgent, declarative }: { userAgent: string; declarative: boolean },
): Promise<SubscriptionRow> {
  if (!isAllowedEndpoint(endpoint, write.context.settings)) {
    throw new Refusal(400, 'push_endpoint_refused');
  }
  const row = {
    session_id: sessionId,
    endpoint,
    ...usableKeys(keys),
    user_agent: userAgent,
    declarative: Number(declarative),
    created_at: write.now,
  };
  await write.lock('push-subscriptions');
  await write.db
    .deleteFrom('push_subscriptions')
    .where((eb) => eb('session_id', '=', sessionId).or('endpoint', '=', endpoint))
    .execute();
  await write.db.insertInto('push_subscriptions').values(row).execute();
  return row;
}
