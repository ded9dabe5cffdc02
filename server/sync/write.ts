import type { Entity } from '#domain/sync/changes.ts';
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
  changed(userId: string, entity: Entity, id: string, how?: 'created'): void;
  /** Take it before reading what you will change: on PostgreSQL, transactions overlap. */
  lock(name: string): Promise<void>;
  afterCommit(step: () => void): void;
}

/** `origin` is the socket that asked, which hears `message_sent` in place of `new_message`. */
export async function transact<Result>(
  context: Context,
  work: (write: Write) => Promise<Result>,
  origin?: MessagesSocket,
): Promise<Result> {
  const { result, appended, steps } = await context.store.transaction(async (db) => {
    const noted = new Map<string, NotedChange>();
    const steps: (() => void)[] = [];
    const write: Write = {
      context,
      db,
      now: context.now().toISOString(),
      changed(userId, entity, id, how) {
        const key = `${userId} ${entity} ${id}`;
        if (!noted.has(key)) noted.set(key, { userId, entity, id, created: how === 'created' });
      },
      lock: (name) => context.store.lock(db, name),
      afterCommit: (step) => steps.push(step),
    };
    const result = await work(write);
    return { result, appended: await appendToFeeds(write, [...noted.values()]), steps };
  });

  for (const step of steps) step();
  // The write stands whatever happens here: a device that hears nothing catches up by itself.
  await publish(context, appended, origin).catch((err) =>
    context.log.warn({ err }, 'Changes could not be sent to the sockets'),
  );
  return result;
}
