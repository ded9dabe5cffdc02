import type { Notification } from '#domain/notifications/notification.ts';
import type { Connection } from '../sync-api.ts';

/** Said by any tab to the one that leads. */
export type ToLeader =
  /** Repeated while the tab lives. The leader answers with its connection. */
  | { kind: 'present'; tab: string; visible: boolean; thread: string | undefined }
  | { kind: 'written'; isMessage: boolean }
  /** The user is back, or asks for another try. */
  | { kind: 'hurry' }
  | { kind: 'typing-out'; conversationId: string };

/** Said by the leader to every tab. */
export type FromLeader =
  | { kind: 'connection'; connection: Connection }
  | { kind: 'changed' }
  | { kind: 'typing'; conversationId: string }
  | { kind: 'notifications'; notifications: Notification[] };

export type News = ToLeader | FromLeader;
export type AddressedNews = News & { userId: string };
