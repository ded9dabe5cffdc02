import type { Relation } from '#domain/trust/relation.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { batchedJob, ROWS_PER_BATCH } from '#server/platform/jobs/batched-job.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { findUser, publicUserOf, usersById } from '../users/user-rows.ts';

export type RelationKind = 'follow' | 'block';

interface RelationRow {
  user_id: string;
  kind: RelationKind;
  other_id: string;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    relations: RelationRow;
  }
}

export function relationsFrom(db: Db, userId: string, kind: RelationKind) {
  return db
    .selectFrom('relations')
    .selectAll()
    .where('user_id', '=', userId)
    .where('kind', '=', kind);
}

export function relationsTo(db: Db, otherId: string) {
  return db.selectFrom('relations').selectAll().where('other_id', '=', otherId);
}

export function followersOf(db: Db, userId: string) {
  return relationsTo(db, userId).where('kind', '=', 'follow');
}

export async function relationsOf(db: Db, rows: RelationRow[]): Promise<Relation[]> {
  const userById = await usersById(
    db,
    rows.map((row) => row.other_id),
  );
  return rows.map(({ other_id: id, created_at }) => ({
    id,
    user: publicUserOf(userById(id)),
    createdAt: created_at,
  }));
}

export async function addRelation(
  write: Write,
  userId: string,
  kind: RelationKind,
  otherId: string,
) {
  if (otherId === userId) throw new Refusal(400, 'not_yourself');
  if (!(await findUser(write.db, otherId))) throw new Refusal(404, 'user_not_found');
  await write.db
    .insertInto('relations')
    .values({ user_id: userId, kind, other_id: otherId, created_at: write.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  write.changed(userId, kind, otherId);
}

export async function removeRelation(
  write: Write,
  userId: string,
  kind: RelationKind,
  otherId: string,
) {
  await write.db
    .deleteFrom('relations')
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .where('other_id', '=', otherId)
    .execute();
  write.changed(userId, kind, otherId);
}

export async function hasBlocked(db: Db, userId: string, otherId: string): Promise<boolean> {
  const block = relationsFrom(db, userId, 'block').where('other_id', '=', otherId);
  return Boolean(await block.executeTakeFirst());
}

/** Refuses if either has blocked the other. */
export async function checkNotBlocked(db: Db, senderId: string, recipientId: string) {
  const both = [senderId, recipientId];
  const blocks = await db
    .selectFrom('relations')
    .select('user_id')
    .where('user_id', 'in', both)
    .where('kind', '=', 'block')
    .where('other_id', 'in', both)
    .execute();
  if (blocks.some(({ user_id }) => user_id === recipientId)) throw new Refusal(403, 'blocked');
  if (blocks.length > 0) throw new Refusal(403, 'unblock_first');
}

/** Shows a changed name or photo to those who follow or have blocked this user. */
export const showProfileInRelations = batchedJob(
  'show-profile-in-relations',
  async (write, userId, cursor) => {
    const { data, nextCursor } = await newestFirst(
      relationsTo(write.db, userId),
      { time: 'created_at', id: 'user_id' },
      { limit: ROWS_PER_BATCH, cursor },
    );
    for (const { user_id, kind } of data) write.changed(user_id, kind, userId);
    return nextCursor;
  },
);

const RELATIONS_PER_ERASURE = 50;

export async function eraseSomeRelations(write: Write, userId: string) {
  await write.db.deleteFrom('relations').where('user_id', '=', userId).execute();
  const some = await relationsTo(write.db, userId).limit(RELATIONS_PER_ERASURE).execute();
  for (const { user_id, kind } of some) await removeRelation(write, user_id, kind, userId);
  return some.length === RELATIONS_PER_ERASURE ? 'more' : undefined;
}
