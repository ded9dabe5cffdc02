import type { Message, NewMessage } from '#domain/messages/message.ts';
import type { Change, FeedPlace } from '#domain/sync/changes.ts';
import type {
  MessagesClientEvents,
  MessagesServerEvents,
  NotificationsServerEvents,
} from '#domain/sync/socket-events.ts';
import { deviceError, SyncError } from '#domain/sync/sync-error.ts';
import { ANSWER_TIMEOUT_MS } from '#domain/timing.ts';
import { conversationOf, listOf, messageOf, notificationOf } from '../api/normalise.ts';
import type { LiveSocket } from '../platform.ts';
import { Channel, type ChannelParts } from './channel.ts';

interface Parts extends Pick<ChannelParts, 'platform' | 'session' | 'locale'> {
  /** An event without a place says only that something has changed. */
  onChanges(changes: Change[], place: FeedPlace | undefined): void;
  onHistory(messages: Message[]): void;
  onTyping(conversationId: string): void;
  onMessagesState: ChannelParts['onState'];
  onNotificationsState: ChannelParts['onState'];
}

type Handlers = Record<string, (...args: never[]) => void>;

/** Both channels: their events become changes of the feed, and a send becomes a promise. */
export class Sockets {
  readonly messages: Channel;
  readonly notifications: Channel;
  private readonly sending = new Map<string, (answer: Message | SyncError) => void>();

  constructor(private readonly parts: Parts) {
    const listenTo = (handlers: Handlers) => (socket: LiveSocket) => {
      for (const [event, handler] of Object.entries(handlers)) socket.on(event, handler);
    };
    this.messages = new Channel('/messages', {
      ...parts,
      listen: listenTo(this.messagesHandlers()),
      onState: (state, before) => {
        if (before === 'connected') {
          for (const settle of this.sending.values()) settle(deviceError('network'));
        }
        parts.onMessagesState(state, before);
      },
    });
    this.notifications = new Channel('/notifications', {
      ...parts,
      listen: listenTo(this.notificationsHandlers()),
      onState: parts.onNotificationsState,
    });
  }

  get isLive(): boolean {
    return this.messages.state === 'connected';
  }

  revive(): void {
    this.messages.revive();
    this.notifications.revive();
  }

  close(): void {
    this.messages.close();
    this.notifications.close();
  }

  /** Both share one connection, which is only replaced once both have let go of it. */
  reconnect(): void {
    this.close();
    this.revive();
  }

  emit<Event extends keyof MessagesClientEvents>(
    event: Event,
    payload: Parameters<MessagesClientEvents[Event]>[0],
  ): void {
    if (this.isLive) this.messages.socket?.emit(event, payload);
  }

  /** Pings take over a minute to notice a dead link, so silence after a send is taken for one. */
  sendMessage(message: NewMessage & { clientId: string }): Promise<Message> {
    return new Promise((resolve, reject) => {
      if (!this.isLive) return reject(deviceError('network'));
      const stopWaiting = this.parts.platform.clock.after(ANSWER_TIMEOUT_MS, () =>
        this.reconnect(),
      );
      this.sending.set(message.clientId, (answer) => {
        stopWaiting();
        this.sending.delete(message.clientId);
        if (answer instanceof SyncError) reject(answer);
        else resolve(answer);
      });
      this.emit('send_message', message);
    });
  }

  private messagesHandlers() {
    const { onChanges, onHistory, onTyping } = this.parts;
    const onMessage = (raw: unknown, place: FeedPlace | undefined) => {
      const value = messageOf(raw);
      onChanges([{ ...named(value, place), entity: 'message', value }], place);
    };
    return {
      new_message: onMessage,
      message_sent: (raw, place) => {
        if (place) onMessage(raw, place);
        const message = messageOf(raw);
        this.sending.get(message.clientId ?? '')?.(message);
      },
      message_error: (failure) => {
        this.sending.get(failure.clientId ?? '')?.(new SyncError(failure));
        if (failure.status === 401) this.reconnect();
      },
      conversations_updated: (raw, place) => {
        const values = listOf(raw).map(conversationOf);
        onChanges(
          values.map((value) => ({ ...named(value, place), entity: 'conversation', value })),
          place,
        );
      },
      conversation_messages: ({ messages }) => onHistory(listOf(messages).map(messageOf)),
      // The device thought that the thread was there: its copy must be behind.
      conversation_error: () => onChanges([], undefined),
      typing: ({ conversationId }) => onTyping(conversationId),
      change: (change, place) => onChanges([change], place),
    } satisfies MessagesServerEvents;
  }

  /** The counts are reckoned from the copy, so `notification_stats_update` adds nothing. */
  private notificationsHandlers() {
    const onNotification = (raw: unknown, place: FeedPlace) => {
      const value = notificationOf(raw);
      this.parts.onChanges([{ ...named(value, place), entity: 'notification', value }], place);
    };
    return {
      notification_created: onNotification,
      notification_update: onNotification,
      notification_deleted: (raw, place) => {
        const gone = named(notificationOf(raw), place);
        this.parts.onChanges([{ ...gone, entity: 'notification', value: null }], place);
      },
    } satisfies Partial<NotificationsServerEvents>;
  }
}

function named({ id }: { id: string }, place: FeedPlace | undefined) {
  return { id, position: place?.position ?? 0 };
}
