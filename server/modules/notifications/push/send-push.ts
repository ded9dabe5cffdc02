import { wants } from '#domain/notifications/notification-types.ts';
import { pushMessage } from '#domain/push/push-message.ts';
import { REFRESH_TOKEN_LIFETIME_MS, SECOND_MS } from '#domain/timing.ts';
import { getUser, type UserRow } from '#server/modules/identity/users/user-rows.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job, RetryLater } from '#server/platform/jobs/job.ts';
import { userRoom } from '#server/platform/sockets/channels.ts';
import { type NotificationRow, ownNotifications } from '../notification-rows.ts';
import { isAllowedEndpoint } from './endpoint-guard.ts';
import { fitPayload, payloadSizes } from './fit-payload.ts';
import { loadPayload } from './load-payload.ts';
import { postPush } from './post-push.ts';
import { type SubscriptionRow, subscriptionOf, subscriptionsOfUser } from './subscriptions.ts';

/**
 * Someone who has the app open may be reading the thread. Waiting spares their devices an
 * alert for a message that they have read, which Safari would have to show.
 */
const READING_GRACE_MS = 2 * SECOND_MS;

const GONE = [404, 410];
const TOO_LARGE = 413;
const isPassing = (status: number) => status === 408 || status === 429 || status >= 500;

interface Delivery {
  userId: string;
  sessionId: string;
  notificationId: string;
}

/** One job for each device, so that one failing push service never repeats a push to another. */
export async function queuePushes(write: Write, { id, type }: NotificationRow, user: UserRow) {
  const { context, db } = write;
  const userId = user.id;
  if (!wants(JSON.parse(user.notification_choices), type, 'push')) return;
  const subscriptions = await subscriptionsOfUser(db, userId)
    .where('refreshed_at', '>', timeIn(context, -REFRESH_TOKEN_LIFETIME_MS))
    .execute();
  const mayBeReading =
    type === 'new_message' && context.channels?.mayHaveListeners(userRoom(userId));
  for (const { session_id: sessionId } of subscriptions) {
    const delivery = { userId, sessionId, notificationId: id };
    await enqueue(write, sendPush, delivery, { delayMs: mayBeReading ? READING_GRACE_MS : 0 });
  }
}

export const sendPush: Job<Delivery> = {
  type: 'send-push',
  concurrency: 8,
  async run(context, { userId, sessionId, notificationId }) {
    const { db, settings, log } = context;
    const [row, notification] = await Promise.all([
      subscriptionsOfUser(db, userId).where('session_id', '=', sessionId).executeTakeFirst(),
      ownNotifications(db, userId).where('id', '=', notificationId).executeTakeFirst(),
    ]);
    if (!row || !notification || notification.read) return;
    if (!isAllowedEndpoint(row.endpoint, settings)) return drop(context, row);

    const payload = await loadPayload(context, notification, (await getUser(db, userId)).locale);
    const shown = payload.changes.find((change) => change.entity === 'notification')?.value;
    if (!shown) return;
    const to = { origin: settings.PUBLIC_URL, declarative: row.declarative === 1 };
    const service = new URL(row.endpoint).host;

    for (const maxBytes of payloadSizes(service)) {
      const { status, retryAfterMs } = await postPush(context, subscriptionOf(row), {
        json: fitPayload(payload, maxBytes, (kept) => pushMessage(shown, kept, to)),
        urgent: shown.type === 'new_message',
      });
      if (GONE.includes(status)) return drop(context, row);
      if (isPassing(status)) throw new RetryLater(`${service} answered ${status}.`, retryAfterMs);
      // As after a change of VAPID keys. The device subscribes again when the app next opens.
      if (status >= 300) log.warn({ service, status }, 'A push was refused');
      if (status !== TOO_LARGE) return;
    }
  },
};

async function drop(context: Context, { endpoint }: SubscriptionRow): Promise<void> {
  await transact(context, ({ db }) =>
    db.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute(),
  );
}
