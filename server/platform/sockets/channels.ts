import type { Namespace, Socket } from 'socket.io';
import type { Locale } from '#domain/locales.ts';
import type {
  MessagesClientEvents,
  MessagesServerEvents,
  NotificationsServerEvents,
} from '#domain/sync/socket-events.ts';
import type { Caller } from '../http/caller.ts';

export interface SocketData {
  caller: Caller;
  locale: Locale;
  /** Our own app, of any release, as against another program. */
  isApp: boolean;
}

/** What a client sends is unknown until it has been parsed. */
type Incoming = Record<keyof MessagesClientEvents, (payload: unknown) => void>;
type None = Record<never, never>;

export type MessagesSocket = Socket<Incoming, MessagesServerEvents, None, SocketData>;

export interface Channels {
  messages: Namespace<Incoming, MessagesServerEvents, None, SocketData>;
  notifications: Namespace<None, NotificationsServerEvents, None, SocketData>;
  /** False only if no node has a socket in that room. */
  mayHaveListeners(room: string): boolean;
}

/** Rooms are per user, never per listing, so that one buyer never hears another. */
export const userRoom = (userId: string) => `user:${userId}`;
/** Those of a user's sockets that are our own app's. */
export const appRoom = (userId: string) => `app:${userId}`;
export const sessionRoom = (sessionId: string) => `session:${sessionId}`;
