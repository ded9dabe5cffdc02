import { HOUR_MS, REFRESH_TOKEN_LIFETIME_MS } from '#domain/timing.ts';
import { timeIn } from '../context.ts';
import type { Feature } from '../feature.ts';
import type { Job } from '../jobs/job.ts';
import { transact } from '../sync/write.ts';
import { deviceRoutes, devicesOf } from './device-routes.ts';
import { authRoutes } from './routes.ts';
import { endSessions } from './sessions.ts';

const endExpiredSessions: Job = {
  type: 'end-expired-sessions',
  everyMs: HOUR_MS,
  async run(context) {
    const expired = await context.db
      .selectFrom('sessions')
      .select(['id', 'user_id'])
      .where('refreshed_at', '<', timeIn(context, -REFRESH_TOKEN_LIFETIME_MS))
      .execute();
    for (const { id, user_id } of expired) {
      await transact(context, (write) => endSessions(write, user_id, { only: id }));
    }
  },
};

export const feature: Feature = {
  routes(api, context) {
    authRoutes(api, context);
    deviceRoutes(api, context);
  },
  jobs: [endExpiredSessions],
  exportUser: async (context, userId) => ({ devices: await devicesOf(context, userId) }),
  async eraseUser(write, userId) {
    await endSessions(write, userId);
  },
};
