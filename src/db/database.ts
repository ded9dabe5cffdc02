import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { Favourite, Listing } from '#domain/listings/listing.ts';
import type { SavedSearch } from '#domain/listings/saved-search.ts';
import type { Market } from '#domain/market/market.ts';
import type { Conversation } from '#domain/messages/conversation.ts';
import type { Message } from '#domain/messages/message.ts';
import type { Notification } from '#domain/notifications/notification.ts';
import { storeKey } from '#domain/storage-keys.ts';
import type { FeedPlace } from '#domain/sync/changes.ts';
import type { Relation } from '#domain/trust/relation.ts';
import type { User } from '#domain/users/user.ts';
import type {
  Draft,
  KeptAnswer,
  LocalPhoto,
  LocalVoice,
  OutboxEntry,
  Owner,
  SeenListing,
} from './rows.ts';

/** The key of the only row of `owner`, `cursor`, `owedLogout` and `market`. */
export const CURRENT = 'current';

export class DeviceDatabase extends Dexie {
  declare owner: Table<Owner, typeof CURRENT>;
  declare cursor: Table<FeedPlace, typeof CURRENT>;
  /** Set from a logout until the server has heard of it, or someone logs in. */
  declare owedLogout: Table<true, typeof CURRENT>;
  /** Entities that a push has taken beyond the cursor. */
  declare ahead: Table<{ key: string; position: number }, string>;
  /** Conversations whose newest messages are still to be fetched. */
  declare unloadedThreads: Table<{ id: string; timestamp: string; snapshot?: string }, string>;

  declare profile: Table<User, string>;
  declare conversation: Table<Conversation, string>;
  declare message: Table<Message, string>;
  declare notification: Table<Notification, string>;
  declare listing: Table<Listing, string>;
  declare favourite: Table<Favourite, string>;
  declare savedSearch: Table<SavedSearch, string>;
  declare follow: Table<Relation, string>;
  declare block: Table<Relation, string>;

  declare outbox: Table<OutboxEntry, number, Omit<OutboxEntry, 'order'>>;
  declare drafts: Table<Draft, [string, string]>;
  declare photos: Table<LocalPhoto, string>;
  declare voices: Table<LocalVoice, [string, string]>;

  /** The same for everyone, so it outlasts a logout. */
  declare market: Table<Market, typeof CURRENT>;
  declare seenListings: Table<SeenListing, string>;
  declare answers: Table<KeptAnswer, [string, string]>;

  constructor(options: DexieOptions = {}) {
    // Several contexts write, so Dexie's query cache, which is per context, stays off.
    super(storeKey('device'), { cache: 'disabled', ...options });
    this.version(1).stores({
      owner: '',
      cursor: '',
      owedLogout: '',
      ahead: 'key',
      unloadedThreads: 'id, timestamp',
      profile: 'id',
      conversation: 'id, listingId, unreadCount, lastMessage.timestamp',
      message: 'id, [conversationId+seq]',
      notification: 'id, createdAt',
      listing: 'id',
      favourite: 'id',
      savedSearch: 'id',
      follow: 'id',
      block: 'id',
      outbox: '++order, &id, userId, [userId+type]',
      drafts: '[userId+key], userId',
      photos: 'id, userId',
      seenListings: 'id, seenAt, viewedAt',
      answers: '[userId+path], seenAt',
    });
    this.version(2).stores({ voices: '[userId+id], userId, addedAt', market: '' });
  }
}

let opened: DeviceDatabase | undefined;

/** This page's or worker's connection. It opens on first use, and again after it was dropped. */
export function deviceDatabase(): DeviceDatabase {
  opened ??= new DeviceDatabase();
  return opened;
}
