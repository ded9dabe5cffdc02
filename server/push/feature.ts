import type { Feature } from '../feature.ts';
import { pushRoutes } from './routes.ts';
import { queuePushes, sendPush } from './send-push.ts';
import { subscriptionsOfUser } from './subscriptions.ts';
import { subjectWarning } from './vapid.ts';

export const feature: Feature = {
  routes(api, context) {
    const warning = subjectWarning(context.settings);
    if (warning) context.log.warn(warning);
    return pushRoutes(api, context);
  },
  jobs: [sendPush],
  onNotification: queuePushes,
  async exportUser({ db }, userId) {
    const rows = await subscriptionsOfUser(db, userId).execute();
    return {
      pushSubscriptions: rows.map((row) => ({
        service: new URL(row.endpoint).host,
        userAgent: row.user_agent,
        createdAt: row.created_at,
      })),
    };
  },
};
