import type { Entity } from '#domain/sync/changes.ts';
import type { ChangeRow } from './tables.ts';
import type { Write } from './write.ts';

const ROWS_PER_INSERT = 1000;

export interface NotedChange {
  userId: string;
  entity: Entity;
  id: string;
  created: boolean;
}

export interface Appended {
  userId: string;
  rows: ChangeRow[];
  createdIds: Set<string>;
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

  const appended: Appended[] = [];
  for (const [userId, changes] of [...byUser].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const head = await db
      .insertInto('feed_heads')
      .values({ user_id: userId, position: changes.length })
      .onConflict((conflict) =>
        conflict
          .column('user_id')
          .doUpdateSet((eb) => ({ position: eb('feed_heads.position', '+', changes.length) })),
      )
      .returning('position')
      .executeTakeFirstOrThrow();
    const rows = changes.map(({ entity, id }, index) => ({
      user_id: userId,
      position: head.position - changes.length + index + 1,
      entity,
      entity_id: id,
      created_at: now,
    }));
    const createdIds = new Set(changes.filter(({ created }) => created).map(({ id }) => id));
    appended.push({ userId, rows, createdIds });
  }

  const rows = appended.flatMap((feed) => feed.rows);
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const batch = rows.slice(start, start + ROWS_PER_INSERT);
    await db.insertInto('changes').values(batch).execute();
  }
  return appended;
}
