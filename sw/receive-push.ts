import { type AlertData, showBadge } from '#domain/push/alert.ts';
import { type DescribedAlert, readPushMessage } from '#domain/push/push-message.ts';
import type { PushPayload } from '#domain/push/push-payload.ts';
import { applyChanges } from '#src/db/apply-changes.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { currentUserId } from '#src/db/ownership.ts';
import { notifications } from '#src/db/queries/notifications.ts';
import { unreadCounts } from '#src/db/queries/unread-counts.ts';
import type { Replica } from '#src/db/transactions.ts';
import { askPage } from './ask-page.ts';
import { openWindows, scope } from './scope.ts';
import { alertsWithTag, closeEarlier, isWebKit, neutralAlert, showAlert } from './show-alert.ts';

/** WebKit ends a subscription after three pushes that show nothing, so there each shows something. */
export async function receivePush({ data, notification: proposed }: PushEvent): Promise<void> {
  if (proposed) return receiveDeclarative(proposed);
  const outcome = await judgePush(data).catch(console.warn);
  if (outcome?.isNews) return showAlert(outcome.alert);
  if (isWebKit()) return showAlert(outcome?.alert ?? neutralAlert(), { silent: true });
}

/**
 * The browser shows the proposed alert and badge once this ends, unless another alert is shown.
 * Meanwhile WebKit never settles the promises of showing an alert or setting the badge.
 */
async function receiveDeclarative(proposed: DescribedAlert): Promise<void> {
  const { alert, payload } = readPushMessage({ notification: proposed });
  if (await storeChanges(payload)) return closeEarlier(alert);
  const { title, ...options } = { ...neutralAlert(), silent: true, navigate: scope.origin };
  scope.registration.showNotification(title, options).catch(console.warn);
}

/** The alert that stands for this push, or nothing if the push is not for the user signed in. */
async function judgePush(data: PushEvent['data']) {
  const { alert, payload } = readPushMessage(data?.json());
  const stored = await storeChanges(payload);
  if (!stored) return undefined;
  const { replica, deviceKnowsMore } = stored;
  const count = deviceKnowsMore ? ((await unreadCounts(replica))?.badge ?? 0) : payload.badge;
  await showBadge(navigator, count).catch(console.warn);

  // Pushes may come twice, or out of order.
  const later = (await alertsWithTag(alert)).find(
    (shown) => shown.data.createdAt >= alert.data.createdAt,
  );
  if (later)
    return {
      alert: { ...alert, title: later.title, body: later.body, data: later.data },
      isNews: false,
    };
  const isRead = deviceKnowsMore && !(await isUnread(replica, alert.data));
  return { alert, isNews: !isRead && !(await isInView(replica, alert.data)) };
}

async function storeChanges({ userId, epoch, changes }: PushPayload) {
  const replica = { db: deviceDatabase(), userId };
  if ((await currentUserId(replica.db)) !== userId) return undefined;
  if (changes.length === 0) return { replica, deviceKnowsMore: false };
  // A full disk must not cost the alert: the feed brings the changes again.
  const applied = await applyChanges(replica, changes, { via: 'push', epoch }).catch((error) => {
    console.warn('A push could not be stored', error);
    return { outcome: 'unstored' as const };
  });
  return applied && { replica, deviceKnowsMore: applied.outcome === 'old' };
}

async function isUnread(replica: Replica, { id }: AlertData): Promise<boolean> {
  return (await notifications(replica))?.some((held) => held.id === id && !held.read) ?? false;
}

function threadAt(address: URL | undefined) {
  const query = address?.pathname === '/messages' ? address.searchParams : undefined;
  return { listingId: query?.get('listing'), conversationId: query?.get('conversation') };
}

async function isInView({ db }: Replica, { path }: AlertData): Promise<boolean> {
  const { listingId, conversationId } = threadAt(new URL(path, scope.origin));
  if (!listingId) return false;
  const visible = (await openWindows()).filter((page) => page.visibilityState === 'visible');
  const addresses = await Promise.all(visible.map((page) => askPage(page, {})));
  for (const open of addresses.map(threadAt)) {
    if (conversationId && open.conversationId === conversationId) return true;
    // The listing alone opens its thread only if there is no other.
    const byListing = !open.conversationId && open.listingId === listingId;
    if (byListing && (await db.conversation.where({ listingId }).count()) <= 1) return true;
  }
  return false;
}
