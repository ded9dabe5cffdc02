import { type Change, cursorOf, placeOf, type SyncPage } from '#domain/sync/changes.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';
import type { ChangeRow } from './tables.ts';

/** The feed names what changed and holds no content, so what is deleted is gone from it too. */
export async function loadChanges(
  context: Context,
  userId: string,
  rows: Pick<ChangeRow, 'position' | 'entity' | 'entity_id'>[],
): Promise<Change[]> {
  const values = new Map<string, Change['value']>();
  for (const entity of new Set(rows.map((row) => row.entity))) {
    const load = context.modules.find((module) => module.loaders?.[entity])?.loaders?.[entity];
    const ids = rows.filter((row) => row.entity === entity).map((row) => row.entity_id);
    for (const value of (await load?.(context.db, userId, ids)) ?? []) {
      values.set(`${entity} ${value.id}`, value);
    }
  }
  return rows.map(
    ({ position, entity, entity_id: id }) =>
      ({ position, entity, id, value: values.get(`${entity} ${id}`) ?? null }) as Change,
  );
}

export async function feedHead({ db }: Context, userId: string): Promise<number> {
  const head = db.selectFrom('feed_heads').select('position').where('user_id', '=', userId);
  return (await head.executeTakeFirst())?.position ?? 0;
}

export async function readFeed(
  context: Context,
  userId: string,
  { since, limit }: { since?: string; limit: number },
): Promise<SyncPage> {
  const head = await feedHead(context, userId);
  const cursorAt = (position: number) => cursorOf({ epoch: context.feedEpoch, position });
  const upToDate = { changes: [], cursor: cursorAt(head), more: false };
  if (!since) return upToDate;

  const place = since === '0' ? { epoch: context.feedEpoch, position: 0 } : placeOf(since);
  if (!place) throw new Refusal(400, 'bad_cursor');
  if (place.epoch !== context.feedEpoch || place.position > head) {
    return { ...upToDate, reset: true };
  }
  if (place.position === head) return upToDate;

  const rows = await context.db
    .selectFrom('changes')
    .select(['position', 'entity', 'entity_id'])
    .where('user_id', '=', userId)
    .where('position', '>', place.position)
    .orderBy('position')
    .limit(limit)
    .execute();
  const wasPruned = rows[0]?.position !== place.position + 1;
  if (wasPruned) return { ...upToDate, reset: true };

  const latest = new Map(rows.map((row) => [`${row.entity} ${row.entity_id}`, row]));
  const kept = [...latest.values()].sort((a, b) => a.position - b.position);
  const reached = place.position + rows.length;
  return {
    changes: await loadChanges(context, userId, kept),
    cursor: cursorAt(reached),
    more: reached < head,
  };
}
