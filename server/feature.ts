import type { FastifyInstance } from 'fastify';
import type { Entities, Entity } from '#domain/sync/changes.ts';
import type { Context } from './context.ts';
import type { Db } from './database/store.ts';
import type { Api } from './http/api.ts';
import type { Job } from './jobs/job.ts';
import type { ListingRow } from './listings/listing-rows.ts';
import type { NotificationRow } from './notifications/notification-rows.ts';
import type { MessagesSocket } from './sockets/channels.ts';
import type { Write } from './sync/write.ts';
import type { UserRow } from './users/user-rows.ts';

/** Gives those of the entities that still exist, as this user may see them. */
export type Loader<E extends Entity> = (
  db: Db,
  userId: string,
  ids: string[],
) => Promise<Entities[E][]>;

export interface ListingChange {
  /** Undefined for a new listing. */
  before: ListingRow | undefined;
  after: ListingRow;
}

/** A transaction, or the store outside one. */
export type Reader = Pick<Write, 'db' | 'context'>;

/** How a folder of the server plugs in. Hooks that take a write run inside its transaction. */
export interface Feature {
  /** Runs whenever the store is opened, by the server or by a command. */
  open?(context: Context): Promise<void>;
  /** Runs before the server starts to listen. */
  beforeServing?(context: Context): Promise<void>;
  close?(context: Context): Promise<void>;
  /** Routes below /api. */
  routes?(api: Api, context: Context): void | Promise<void>;
  /** Routes outside /api, such as pages and photos. */
  siteRoutes?(app: FastifyInstance, context: Context): void | Promise<void>;
  onMessagesSocket?(socket: MessagesSocket, context: Context): void;
  jobs?: Job<never>[];
  loaders?: { [E in Entity]?: Loader<E> };

  /** Why a new or edited ad should wait for a moderator, if it should. */
  holdsOf?(reader: Reader, change: ListingChange): Promise<string[]>;
  onListingChange?(write: Write, change: ListingChange): Promise<void>;
  onNotification?(write: Write, notification: NotificationRow, user: UserRow): Promise<void>;
  onRegistration?(write: Write, userId: string): Promise<void>;
  /** What others see of this user has changed. */
  onProfileChange?(write: Write, userId: string): Promise<void>;
  /** This feature's part of 'download my data', by section name. */
  exportUser?(context: Context, userId: string): Promise<Record<string, unknown>>;
  /** Removes this feature's personal data when an account is deleted. */
  eraseUser?(write: Write, userId: string): Promise<void>;
}
