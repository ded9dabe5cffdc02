import type { FastifyInstance } from 'fastify';
import type { Entities, Entity } from '#domain/sync/changes.ts';
import type { Context } from './context.ts';
import type { Db } from './database/store.ts';
import type { Write } from './feed/write.ts';
import type { Api } from './http/api.ts';
import type { Job } from './jobs/job.ts';
import type { MessagesSocket } from './sockets/channels.ts';

/** Gives those of the entities that still exist, as this user may see them. */
export type Loader<E extends Entity> = (
  db: Db,
  userId: string,
  ids: string[],
) => Promise<Entities[E][]>;

/**
 * How a module plugs into the server. A hook that takes a write runs inside its transaction.
 * A module that needs something of those after it adds a hook to this interface, in its hooks.ts.
 */
export interface Module {
  /** Runs whenever the store is opened, by the server or by a command. */
  open?(context: Context): Promise<void>;
  /** Runs before the server starts to listen. */
  beforeServing?(context: Context): Promise<void>;
  close?(context: Context): Promise<void>;
  /** Each adds routes below /api, in a Fastify scope of its own. */
  routes?: ((api: Api, context: Context) => void | Promise<void>)[];
  /** Routes outside /api, such as pages and photos. */
  siteRoutes?(app: FastifyInstance, context: Context): void | Promise<void>;
  onMessagesSocket?(socket: MessagesSocket, context: Context): void;
  jobs?: Job<never>[];
  loaders?: { [E in Entity]?: Loader<E> };
  /** Changes of these kinds have just been sent to this user's sockets. */
  onPublished?(context: Context, userId: string, entities: Entity[]): Promise<void>;
  /** This module's part of 'download my data', by section name. */
  exportUser?(context: Context, userId: string): Promise<Record<string, unknown>>;
  /**
   * Removes this module's personal data when an account is deleted. What may be large is removed a
   * batch at a time: the hook is called again, in a new transaction, while it resolves with 'more'.
   */
  eraseUser?(write: Write, userId: string): Promise<unknown>;
}
