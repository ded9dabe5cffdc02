import type { Notification } from '#domain/notifications/notification.ts';
import type { SyncEvent } from '#workers/sync-api.ts';

type EventOf<Kind> = Extract<SyncEvent, { kind: Kind }>;
const listeners = new Set<(event: SyncEvent) => void>();

export function emitSyncEvent(event: SyncEvent): void {
  for (const listener of listeners) listener(event);
}

export function onSyncEvent<Kind extends SyncEvent['kind']>(
  kind: Kind,
  listener: (event: EventOf<Kind>) => void,
): () => void {
  const filtered = (event: SyncEvent) => event.kind === kind && listener(event as EventOf<Kind>);
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

/**
 * Hears once of each notification that arrives while the app runs: not of those from before it
 * started, those that a push has shown, or those of a thread that is being read.
 */
export function onNewNotifications(
  listener: (notifications: Notification[], tab: { leads: boolean }) => void,
): () => void {
  return onSyncEvent('notifications', (event) => listener(event.notifications, event));
}
