import type { Favourite, Listing } from '../listings/listing.ts';
import type { SavedSearch } from '../listings/saved-search.ts';
import type { Conversation } from '../messages/conversation.ts';
import type { Message } from '../messages/message.ts';
import type { Notification } from '../notifications/notification.ts';
import type { Relation } from '../trust/relation.ts';
import type { User } from '../users/user.ts';

/** What a device keeps a copy of. */
export interface Entities {
  profile: User;
  conversation: Conversation;
  message: Message;
  notification: Notification;
  /** The user's own ads. */
  listing: Listing;
  favourite: Favourite;
  savedSearch: SavedSearch;
  follow: Relation;
  block: Relation;
}
export type Entity = keyof Entities;

/** Where a new device loads the entities that are paged lists. */
export const LIST_PATHS = {
  conversation: '/messages/conversations',
  notification: '/notifications',
  listing: '/users/listings',
  favourite: '/favourites',
  savedSearch: '/saved-searches',
  follow: '/follows',
  block: '/blocks',
} as const satisfies Partial<Record<Entity, string>>;

/**
 * One entry of a user's feed. Positions count from 1 with no gaps. `value` is the whole entity as
 * it was when the change was read, or null if it is gone, so applying a change twice is harmless.
 */
export type Change = {
  [E in Entity]: { position: number; entity: E; id: string; value: Entities[E] | null };
}[Entity];

export interface SyncPage {
  /** Only the last change of each entity in the page, in order of position. */
  changes: Change[];
  cursor: string;
  more: boolean;
  /** The feed cannot continue from `since`, as after a restore: load everything again. */
  reset?: true;
}

/**
 * A place in a feed. The epoch names one life of the store and changes when it is restored, since
 * positions are then given out a second time.
 */
export interface FeedPlace {
  epoch: string;
  position: number;
}

export function cursorOf({ epoch, position }: FeedPlace): string {
  return `${epoch}.${position}`;
}

export function placeOf(cursor: string): FeedPlace | undefined {
  const [, epoch, position] = /^([0-9a-z]+)\.(\d{1,15})$/.exec(cursor) ?? [];
  return epoch ? { epoch, position: Number(position) } : undefined;
}
