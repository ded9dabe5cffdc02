import type { Notification as AppNotification } from '#domain/notifications/notification.ts';
import { type AlertData, alertOptions, alertTag, showBadge } from '#domain/push/alert.ts';
import type { PushPayload } from '#domain/push/push-payload.ts';
import { applyChanges } from '#src/db/apply-changes.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { currentUserId } from '#src/db/ownership.ts';
import { notifications } from '#src/db/queries/notifications.ts';
import { unreadCounts } from '#src/db/queries/unread-counts.ts';
import type { Replica } from '#src/db/transactions.ts';
import { askPage } from './ask-page.ts';
import { openWindows, scope } from './scope.ts';

export async function receivePush({ userId, epoch, locale, badge, changes }: PushPayload) {
  const replica = { db: deviceDatabase(), userId };
  if ((await currentUserId(replica.db)) !== userId) return;
  // A full disk must not cost the alert: the feed brings the changes again.
  const applied = await applyChanges(replica, changes, { via: 'push', epoch }).catch((error) => {
    console.warn('A push could not be stored', error);
    return { outcome: 'unstored' as const };
  });
  if (!applied) return;

  const deviceKnowsMore = applied.outcome === 'old';
  const count = deviceKnowsMore ? ((await unreadCounts(replica))?.badge ?? 0) : badge;
  await showBadge(navigator, count).catch(console.warn);

  const notification = changes.find((change) => change.entity === 'notification')?.value;
  if (!notification || (deviceKnowsMore && !(await isUnread(replica, notification)))) return;
  if ((await isShownAlready(notification)) || (await isInView(replica, notification))) return;
  await scope.registration.showNotification(notification.title, alertOptions(notification, locale));
}

async function isUnread(replica: Replica, { id }: AppNotification): Promise<boolean> {
  return (await notifications(replica))?.some((held) => held.id === id && !held.read) ?? false;
}

/** Pushes may come twice, or out of order. */
async function isShownAlready(notification: AppNotification): Promise<boolean> {
  const shown = await scope.registration.getNotifications({ tag: alertTag(notification) });
  return shown.some(({ data }: { data: AlertData }) => data.createdAt >= notification.createdAt);
}

async function isInView({ db }: Replica, notification: AppNotification): Promise<boolean> {
  const { type, listingId, conversationId } = notification;
  if (type !== 'new_message' || !listingId) return false;
  const visible = (await openWindows()).filter((page) => page.visibilityState === 'visible');
  const addresses = await Promise.all(visible.map((page) => askPage(page, {})));
  for (const address of addresses) {
    if (address?.pathname !== '/messages') continue;
    const named = address.searchParams.get('conversation');
    if (named === conversationId) return true;
    // The listing alone opens its thread only if there is no other.
    const byListing = !named && address.searchParams.get('listing') === listingId;
    if (byListing && (await db.conversation.where({ listingId }).count()) <= 1) return true;
  }
  return false;
}
