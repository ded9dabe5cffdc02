import type { Conversation } from '../messages/conversation.ts';
import type { Message, NewMessage } from '../messages/message.ts';
import type { Notification, NotificationStats } from '../notifications/notification.ts';
import type { Change, FeedPlace } from './changes.ts';

export interface ThreadRef {
  listingId: string;
  conversationId?: string;
}

export interface SocketFailure {
  message: string;
  code: string;
  /** The status that the same call would get over HTTP. */
  status: number;
  retryAfterSeconds?: number;
}

export interface MessagesClientEvents {
  /**
   * Marks the thread read, and keeps it read while joined. With `upTo`, it is read that far only,
   * and the client reports what it reads later: it may be joined in a tab that nobody looks at.
   */
  join_conversation(thread: ThreadRef & { upTo?: number }): void;
  leave_conversation(thread: ThreadRef): void;
  send_message(message: NewMessage): void;
  typing(thread: { conversationId: string }): void;
}

/** An event that carries a feed change has that change's place as its second argument. */
export interface MessagesServerEvents {
  /** Answers `send_message`. A repeat is answered too, with no place. */
  message_sent(message: Message, place?: FeedPlace): void;
  new_message(message: Message, place: FeedPlace): void;
  message_error(failure: SocketFailure & { clientId?: string }): void;
  conversations_updated(conversations: Conversation[], place: FeedPlace): void;
  conversation_messages(thread: {
    listingId: string;
    conversationId: string | null;
    messages: Message[];
  }): void;
  conversation_error(failure: SocketFailure & { listingId?: string }): void;
  typing(thread: { conversationId: string }): void;
  /** A feed change that has no event of its own. */
  change(change: Change, place: FeedPlace): void;
}

export interface NotificationsServerEvents {
  notification_created(notification: Notification, place: FeedPlace): void;
  notification_update(notification: Notification, place: FeedPlace): void;
  notification_deleted(notification: { id: string }, place: FeedPlace): void;
  notification_stats_update(stats: NotificationStats): void;
}
