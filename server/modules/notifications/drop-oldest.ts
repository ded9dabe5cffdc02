import { MAX_NOTIFICATIONS_KEPT } from '#domain/limits.ts';
import { HOUR_MS } from '#domain/timing.ts';
import { transact } from '#server/platform/feed/write.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { deleteNotifications } from './change-notifications.ts';
import { ownNotifications } from './notification-rows.ts';
export const dropOldest: Job = {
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
