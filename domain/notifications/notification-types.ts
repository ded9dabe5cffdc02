export type NotificationIcon = 'check' | 'cross' | 'trash' | 'verified' | 'envelope' | 'info';
export type Severity = 'success' | 'danger' | 'info';

interface Look {
  icon: NotificationIcon;
  severity: Severity;
}

const PLAIN: Look = { icon: 'info', severity: 'info' };

/** Each is worded by the catalogues as `alerts.<type>.title` and `alerts.<type>.message`. */
const LOOKS = {
  new_message: { icon: 'envelope', severity: 'info' },
  meeting_reminder: PLAIN,
  listing_created: { icon: 'check', severity: 'success' },
  listing_approved: { icon: 'check', severity: 'success' },
  listing_activated: { icon: 'check', severity: 'success' },
  listing_rejected: { icon: 'cross', severity: 'danger' },
  listing_deactivated: { icon: 'cross', severity: 'danger' },
  listing_deleted: { icon: 'trash', severity: 'danger' },
  listing_verified: { icon: 'verified', severity: 'success' },
  listing_sold: { icon: 'verified', severity: 'success' },
  listing_expiring: PLAIN,
  price_drop: PLAIN,
  saved_search: PLAIN,
  followed_seller: PLAIN,
  review_received: PLAIN,
  report_resolved: PLAIN,
} as const satisfies Record<string, Look>;

export type NotificationType = keyof typeof LOOKS;
export const NOTIFICATION_TYPES = Object.keys(LOOKS) as NotificationType[];

export function isNotificationType(type: string): type is NotificationType {
  return Object.hasOwn(LOOKS, type);
}

export function lookOf(type: string): Look {
  return isNotificationType(type) ? LOOKS[type] : PLAIN;
}

export const CHANNELS = ['app', 'push', 'email'] as const;
export type Channel = (typeof CHANNELS)[number];

export type NotificationChoices = Partial<
  Record<NotificationType, Partial<Record<Channel, boolean>>>
>;

/** Mail is opt-in. Push and mail carry what the app lists, so 'app' off silences all three. */
export function wants(choices: NotificationChoices, type: string, channel: Channel): boolean {
  const chosen = isNotificationType(type) ? choices[type] : undefined;
  return (chosen?.app ?? true) && (chosen?.[channel] ?? channel !== 'email');
}

export function mergeChoices(choices: NotificationChoices, changes: NotificationChoices) {
  const merged = { ...choices };
  for (const type of NOTIFICATION_TYPES) {
    if (changes[type]) merged[type] = { ...choices[type], ...changes[type] };
  }
  return merged;
}
