import type { Db } from '#server/platform/database/store.ts';
import type { NotificationRow } from './notification-rows.ts';

declare module '#server/platform/module.ts' {
  interface Module {
    /** The ids of other things in the user's feed that this notification's push should carry. */
    carriedByPush?(db: Db, notification: NotificationRow): Promise<string[]>;
    /** This module's part of the number on the app's badge. */
    badgeCount?(db: Db, userId: string): Promise<number>;
  }
}
