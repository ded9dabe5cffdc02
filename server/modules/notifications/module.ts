import type { Module } from '#server/platform/module.ts';
import { userRoom } from '#server/platform/sockets/channels.ts';
import { eraseSomeNotifications } from './change-notifications.ts';
import { dropOldest } from './drop-oldest.ts';
import { mailNotification } from './notification-mail.ts';
import { notificationStats, notificationsOf, ownNotifications } from './notification-rows.ts';
import { pushRoutes } from './push/routes.ts';
import { sendPush } from './push/send-push.ts';
import { subscriptionsOfUser } from './push/subscriptions.ts';
import { subjectWarning } from './push/vapid.ts';
import { notificationRoutes } from './routes.ts';
import { deliverSummary } from './summarise.ts';
import { unsubscribeRoutes } from './unsubscribe/routes.ts';

export const notifications: Module = {
  async beforeServing({ settings, log }) {
    const warning = subjectWarning(settings);
    if (warning) log.warn(warning);
  },
  routes: [notificationRoutes, pushRoutes],
  siteRoutes: unsubscribeRoutes,
  jobs: [dropOldest, deliverSummary, sendPush, mailNotification],
  loaders: {
    notification: async (db, userId, ids) =>
      notificationsOf(
        db,
        userId,
        await ownNotifications(db, userId).where('id', 'in', ids).execute(),
      ),
  },
  async onPublished({ db, channels }, userId, entities) {
    if (!entities.includes('notification')) return;
    const stats = await notificationStats(db, userId);
    channels?.notifications.to(userRoom(userId)).emit('notification_stats_update', stats);
  },
  async exportUser({ db }, userId) {
    const rows = await ownNotifications(db, userId).execute();
    const subscriptions = await subscriptionsOfUser(db, userId).execute();
    return {
      notifications: await notificationsOf(db, userId, rows),
      pushSubscriptions: subscriptions.map((row) => ({
        service: new URL(row.endpoint).host,
        userAgent: row.user_agent,
        createdAt: row.created_at,
      })),
    };
  },
  eraseUser: eraseSomeNotifications,
};
