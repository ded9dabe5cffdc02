import type { Db } from '#server/platform/database/store.ts';
import { relationsFrom, relationsTo } from './relations.ts';

/** The ids of those whom a user has blocked, and of those who have blocked that user. */
export async function blockedWith(db: Db, userId: string): Promise<Set<string>> {
  const made = await relationsFrom(db, userId, 'block').execute();
  const received = await relationsTo(db, userId).where('kind', '=', 'block').execute();
  return new Set([...made.map((row) => row.other_id), ...received.map((row) => row.user_id)]);
}
