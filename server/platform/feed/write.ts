import type { Entities, Entity } from '#domain/sync/changes.ts';
import type { Context } from '../context.ts';
import type { Db } from '../database/store.ts';
import type { MessagesSocket } from '../sockets/channels.ts';
import { appendToFeeds, type NotedChange } from './append.ts';
import { publish } from './publish.ts';

/** One transaction. Nothing leaves the process until it has committed. */
export interface Write {
  context: Context;
  db: Db;
  now: string;
  /** Appends to a user's feed, and tells their sockets after the commit. */
  changed(userId: string, entity: Entity, id: string): void;
  /** As `changed`, for a new thing, given as its loader would give it. */
  created<E extends Entity>(
    userId: string,
    entity: E,
    value: Entities[E],
    origin?: MessagesSocket,
  ): void;
  /** As `changed`, for a thing that is gone. */
  removed(userId: string, entity: Entity, id: string): void;
  /** Take it before reading what you will change: on PostgreSQL, transactions overlap. */
  lock(name: string): Promise<void>;
  afterCommit(step: () => void): void;
}

export async function transact<Result>(
  context: Context,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const { result, appended, steps } = await context.store.transaction(async (db) => {
    const noted = new Map<string, NotedChange>();
    const steps: (() => void)[] = [];
    function note(change: NotedChange) {
      const key = `${change.userId} ${change.entity} ${change.id}`;
      change.created ||= noted.get(key)?.created ?? false;
      noted.set(key, change);
    }
    const write: Write = {
      context,
      db,
      now: context.now().toISOString(),
      changed: (userId, entity, id) => note({ userId, entity, id, created: false }),
      created: (userId, entity, value, origin) =>
        note({ userId, entity, id: value.id, created: true, value, origin }),
      removed: (userId, entity, id) => note({ userId, entity, id, created: false, value: null }),
      lock: (name) => context.store.lock(db, name),
      afterCommit: (step) => steps.push(step),
    };
    const result = await work(write);
    return { result, appended: await appendToFeeds(write, [...noted.values()]), steps };
  });

  for (const step of steps) step();
  // The write stands whatever happens here: a device that hears nothing catches up by itself.
  await publish(context, appended).catch((err) =>
    context.log.warn({ err }, 'Changes could not be sent to the sockets'),
  );
  return result;
}
