import { MAX_NOTIFICATIONS_KEPT } from '#domain/limits.ts';
import { HOUR_MS } from '#domain/timing.ts';
import type { Feature } from '../feature.ts';
import type { Job } from '../jobs/job.ts';
import { transact } from '../sync/write.ts';
import { deleteNotifications } from './change-notifications.ts';
import { notificationsOf, ownNotifications } from './notification-rows.ts';
import { notificationRoutes } from './routes.ts';

const dropOldest: Job = {
  type: 'drop-oldest-notifications',
  everyMs: HOUR_MS,
  async run(context) {
    const crowded = await context.db
      .selectFrom('notifications')
      .select('user_id')
      .groupBy('user_id')
      .having((eb) => eb.fn.countAll(), '>', MAX_NOTIFICATIONS_KEPT)
      .execute();
    for (const { user_id } of crowded) {
      await transact(context, async (write) => {
        const oldest = await ownNotifications(write.db, user_id)
          .orderBy('created_at', 'desc')
          .limit(10 * MAX_NOTIFICATIONS_KEPT)
          .offset(MAX_NOTIFICATIONS_KEPT)
          .execute();
        await deleteNotifications(write, user_id, { ids: oldest.map(({ id }) => id) });
      });
    }
  },
};

export const feature: Feature = {
  routes: notificationRoutes,
  jobs: [dropOldest],
  loaders: {
    notification: async (db, userId, ids) =>
      notificationsOf(
        db,
        userId,
        await ownNotifications(db, userId).where('id', 'in', ids).execute(),
      ),
  },
  async exportUser({ db }, userId) {
    const rows = await ownNotifications(db, userId).execute();
    return { notifications: await notificationsOf(db, userId, rows) };
  },
  async eraseUser(write, userId) {
    await deleteNotifications(write, userId, {});
    const namingThem = write.db.deleteFrom('notifications').where('sender_id', '=', userId);
    for (const { id, user_id } of await namingThem.returning(['id', 'user_id']).execute()) {
      write.changed(user_id, 'notification', id);
    }
  },
};
