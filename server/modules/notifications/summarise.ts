import { type NotificationType, wants } from '#domain/notifications/notification-types.ts';
import { HOUR_MS, SECOND_MS } from '#domain/timing.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import { timeIn } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { type NotificationRow, ownNotifications } from './notification-rows.ts';
import { queueDelivery, storeNotification } from './notify.ts';

/** Longer than an import or a moderator's sitting, and than the hour between two runs of expiry. */
const OPEN_MS = 2 * HOUR_MS;
/** How long a summary must stay unchanged before it is pushed and mailed. */
const QUIET_MS = { one: 2 * SECOND_MS, several: 10 * SECOND_MS };

/** Something that happened to one or several ads, and may be happening to hundreds more. */
export interface AdNews {
  type: NotificationType;
  /** Within its type, what it must share with earlier news to join it, such as the seller. */
  topic: string;
  count?: number;
  /** The values and the id of the latest ad. */
  values: Record<string, string | number>;
  listingId?: string;
  /** Where news of a single ad leads, in place of its page. */
  link?: string;
  /** Pages that list all these ads, narrowest first. A summary leads to one that lists all its ads. */
  lists: string[];
  senderId?: string;
  /** News with a key that the summary has counted is not counted again, as when a job is repeated. */
  key?: string;
}

interface Gathered {
  count: number;
  lists: string[];
  keys: string[];
}

const gatheredOf = (row: NotificationRow): Gathered => JSON.parse(row.gathered ?? '{}');

function openSummary({ db, context }: Write, userId: string, { type, topic }: AdNews) {
  return ownNotifications(db, userId)
    .where('created_at', '>', timeIn(context, -OPEN_MS))
    .where('type', '=', type)
    .where('topic', '=', topic)
    .where('read', '=', 0)
    .orderBy('created_at', 'desc')
    .limit(1)
    .executeTakeFirst();
}

function columnsOf(news: AdNews, earlier?: Gathered) {
  const count = (earlier?.count ?? 0) + (news.count ?? 1);
  const lists = news.lists.filter((list) => earlier?.lists.includes(list) ?? true);
  const keys = [...(earlier?.keys ?? []), ...(news.key ? [news.key] : [])];
  return {
    wording: JSON.stringify({ values: { ...news.values, count } }),
    listing_id: (count === 1 && news.listingId) || null,
    link: (count === 1 ? news.link : lists[0]) ?? null,
    gathered: JSON.stringify({ count, lists, keys } satisfies Gathered),
  };
}

/**
 * As `notify`, but news on the topic of a recent unread notification is added to that one. The bell
 * shows it at once. Its one push and one mail wait until it has stopped growing.
 */
export async function summarise(
  write: Write,
  userId: string,
  news: AdNews,
  { always = false } = {},
) {
  const { type, topic, senderId = null, key } = news;
  const user = await findUser(write.db, userId);
  if (!user || !(always || wants(JSON.parse(user.notification_choices), type, 'app'))) return;
  await write.lock(`summaries-of:${userId}`);
  const open = await openSummary(write, userId, news);
  const fresh = columnsOf(news);

  if (open) {
    const earlier = gatheredOf(open);
    if (!key || !earlier.keys.includes(key)) {
      const grown = write.db.updateTable('notifications').set(columnsOf(news, earlier));
      await grown.where('id', '=', open.id).execute();
      return write.changed(userId, 'notification', open.id);
    }
    // Only other news of its one ad, such as a second drop in price, deserves a notification.
    if (earlier.count > 1 || open.wording === fresh.wording) return;
  }
  const row = await storeNotification(write, user, { type, topic, sender_id: senderId, ...fresh });
  await deliverOnceQuiet(write, row);
}

function deliverOnceQuiet(write: Write, row: NotificationRow) {
  const { count } = gatheredOf(row);
  const delayMs = count === 1 ? QUIET_MS.one : QUIET_MS.several;
  return enqueue(write, deliverSummary, { userId: row.user_id, id: row.id, count }, { delayMs });
}

export const deliverSummary: Job<{ userId: string; id: string; count: number }> = {
  type: 'deliver-summary',
  concurrency: 8,
  run: (context, { userId, id, count }) =>
    transact(context, async (write) => {
      const user = await findUser(write.db, userId);
      const row = await ownNotifications(write.db, userId).where('id', '=', id).executeTakeFirst();
      if (!user || !row || row.read) return;
      const hasGrown = gatheredOf(row).count > count;
      await (hasGrown ? deliverOnceQuiet(write, row) : queueDelivery(write, row, user));
    }),
};
