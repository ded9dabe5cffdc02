import type { Conversation } from '#domain/messages/conversation.ts';
import type { Message } from '#domain/messages/message.ts';
import type { Notification } from '#domain/notifications/notification.ts';
import type { Role } from '#domain/users/roles.ts';
import type { User } from '#domain/users/user.ts';

// Our server sends one clean shape. The looser ones that the API allows are accepted here.

type Reference = string | { id?: string; _id?: string };
type Loose<T, Refs extends keyof T = never> = Omit<T, Refs> & {
  [Key in Refs]?: Reference | null;
} & { _id?: string };

function idOf(reference: Reference | null | undefined): string {
  return typeof reference === 'string' ? reference : (reference?.id ?? reference?._id ?? '');
}

/** A bare list, or one under `data` or `notifications`. */
export function listOf(raw: unknown): unknown[] {
  if (Array.isArray(raw)) return raw;
  const { data, notifications } = (raw ?? {}) as Record<string, unknown>;
  return data || notifications ? listOf(data ?? notifications) : [];
}

export function messageOf(raw: unknown): Message {
  const { _id, ...message } = raw as Loose<Message, 'listingId' | 'senderId'>;
  return {
    ...message,
    id: message.id ?? _id,
    listingId: idOf(message.listingId),
    senderId: idOf(message.senderId),
    detail: message.detail ?? null,
    clientId: message.clientId ?? null,
    raisesUnread: message.raisesUnread ?? true,
  };
}

export function conversationOf(raw: unknown): Conversation {
  const { _id, ...conversation } = raw as Loose<Conversation>;
  const listing = { ...conversation.listing, id: idOf(conversation.listing) };
  const unreadCount = conversation.unreadCount ?? 0;
  return {
    ...conversation,
    id: conversation.id ?? _id,
    listing,
    listingId: listing.id,
    unreadCount,
  };
}

export function notificationOf(raw: unknown): Notification {
  const { _id, ...notification } = raw as Loose<Notification, 'listingId'>;
  const listingId = idOf(notification.listingId) || null;
  return { ...notification, id: notification.id ?? _id, listingId };
}

/** A user without a role keeps the one known before, or else is a plain user. */
export function userOf(raw: unknown, knownRole: Role = 'user'): User {
  const { _id, ...user } = raw as Loose<User>;
  return { ...user, id: user.id ?? _id, role: user.role ?? knownRole };
}
