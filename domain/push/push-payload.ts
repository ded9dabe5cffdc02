import type { Locale } from '../locales.ts';
import type { Change } from '../sync/changes.ts';

/** What a push carries. Long texts are cut to fit, and the feed brings them again in full. */
export interface PushPayload {
  userId: string;
  epoch: string;
  /** The language in which the notification is worded. */
  locale: Locale;
  badge: number;
  /** The notification, and for a message its conversation and latest messages. */
  changes: Change[];
}
