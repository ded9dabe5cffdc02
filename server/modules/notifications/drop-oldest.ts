import { MAX_NOTIFICATIONS_KEPT } from '#domain/limits.ts';
import { HOUR_MS } from '#domain/timing.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { ROWS_PER_BATCH } from '#server/platform/jobs/batched-job.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { deleteNotifications } from './change-notifications.ts';

/** However many conversations wait for an answer, there is this much room for other news. */
const FEWEST_OTHERS_KEPT = 100;

/** What is read goes first, oldest first. The notification of an unread message never goes. */
async function dropSome(write: Write, userId: string): Promise<number> {
  const own = write.db.selectFrom('notifications').where('user_id', '=', userId);
  const { unreadMessages } = await own
    .select((eb) => eb.fn.countAll<number>().as('unreadMessages'))
    .where('type', '=', 'new_message')
    .where('read', '=', 0)
    .executeTakeFirstOrThrow();
  const surplus = await own
    .select('id')
    .where((eb) => eb('type', '!=', 'new_message').or('read', '=', 1))
    .orderBy('read')
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .offset(Math.max(MAX_NOTIFICATIONS_KEPT - unreadMessages, FEWEST_OTHERS_KEPT))
    .limit(ROWS_PER_BATCH)
    .execute();
  await deleteNotifications(write, userId, { ids: surplus.map(({ id }) => id) });
  return surplus.length;
}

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
      let dropped = ROWS_PER_BATCH;
      while (dropped === ROWS_PER_BATCH) {
        dropped = await transact(context, (write) => dropSome(write, user_id));
      }
    }
  },
};
