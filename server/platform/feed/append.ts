import type { Change, Entity } from '#domain/sync/changes.ts';
import type { Db } from '../database/store.ts';
import type { Tables } from '../database/tables.ts';
import type { MessagesSocket } from '../sockets/channels.ts';
import type { Write } from './write.ts';

export interface NotedChange {
  userId: string;
  entity: Entity;
  id: string;
  created: boolean;
  /** If the writer has it in hand, which spares reading it back. */
  value?: Change['value'];
  /** The socket that asked, which hears `message_sent` in place of `new_message`. */
  origin?: MessagesSocket;
}

export interface Appended {
  userId: string;
  changes: (NotedChange & { position: number })[];
}

/** Both databases limit the values of one statement. */
const ROWS_PER_STATEMENT = 1000;

function* inStatements<Row>(rows: Row[]) {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

function advanceHeads(db: Db, steps: Tables['feed_heads'][]) {
  return db
    .insertInto('feed_heads')
    .values(steps)
    .onConflict((conflict) =>
      conflict.column('user_id').doUpdateSet((eb) => ({
        position: eb('feed_heads.position', '+', eb.ref('excluded.position')),
      })),
    )
    .returning(['user_id', 'position'])
    .execute();
}

/**
 * A user's head row stays locked from here to the commit, so that their positions become visible
 * in order and without gaps, which a sequence would not give. Users go in sorted order, so that
 * two writers cannot deadlock over their heads.
 */
export async function appendToFeeds({ db, now }: Write, noted: NotedChange[]): Promise<Appended[]> {
  const byUser = new Map<string, NotedChange[]>();
  for (const change of noted) {
    if (!byUser.get(change.userId)?.push(change)) byUser.set(change.userId, [change]);
  }

  const steps = [...byUser]
    .map(([user_id, changes]) => ({ user_id, position: changes.length }))
    .sort((a, b) => (a.user_id < b.user_id ? -1 : 1));
  const heads = new Map<string, number>();
  for (const batch of inStatements(steps)) {
    for (const head of await advanceHeads(db, batch)) heads.set(head.user_id, head.position);
  }

  const appended = [...byUser].map(([userId, changes]) => {
    const first = Number(heads.get(userId)) - changes.length + 1;
    return { userId, changes: changes.map((change, at) => ({ ...change, position: first + at })) };
  });
  const rows = appended.flatMap(({ changes }) =>
    changes.map(({ userId, position, entity, id }) => ({
      user_id: userId,
      position,
      entity,
      entity_id: id,
      created_at: now,
    })),
  );
  for (const batch of inStatements(rows)) await db.insertInto('changes').values(batch).execute();
  return appended;
}
